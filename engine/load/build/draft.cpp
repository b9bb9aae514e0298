#include "engine/load/build/draft.hpp"

#include "engine/base/spelling.hpp"
#include "engine/language/colors.hpp"
#include "engine/load/build/easings.hpp"
#include "engine/load/numbers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numbers>
#include <utility>

namespace sp::load {
namespace {

struct Unit {
    std::string_view name;
    double factor;
    std::string_view reason;
};

constexpr std::string_view ofTimes = "times are in milliseconds";
constexpr std::string_view ofAngles = "angles are in degrees";
constexpr auto units = std::to_array<Unit>({{"s", 1000, ofTimes},
                                            {"sec", 1000, ofTimes},
                                            {"secs", 1000, ofTimes},
                                            {"second", 1000, ofTimes},
                                            {"seconds", 1000, ofTimes},
                                            {"min", 60'000, ofTimes},
                                            {"rad", 180 / std::numbers::pi, ofAngles},
                                            {"turn", 360, ofAngles}});

/// Whether the attribute is a share of something, so that a percentage means a hundredth as much.
bool isShare(const Rule& rule) {
    constexpr auto shares = std::to_array<std::string_view>({"al", "sx", "sy", "ts", "ds", "ta", "da", "speed"});
    return rule.domain == Domain::Fraction || std::ranges::count(shares, rule.name) > 0;
}

/// What to write for a number with a unit, such as `10px`, `0.5 s` or `50%`. Nothing if it is something else.
std::optional<std::string> adviceOnUnit(const Attribute& attribute) {
    const std::string_view text = attribute.value;
    const std::size_t at = text.find_first_not_of("+-0123456789., ");
    if (at == std::string_view::npos || at == 0 || !isDigit(trim(text.substr(0, at)).back()))
        return std::nullopt;
    const std::string unit = toLower(text.substr(at));
    if (unit != "%" && !std::ranges::all_of(unit, [](char c) { return isWordByte(c) && !isDigit(c); }))
        return std::nullopt;
    const double value = parseNumber(text.substr(0, at)).value_or(0);
    if (const auto known = std::ranges::find(units, unit, &Unit::name); known != units.end())
        return fmt::format("write {}, as {}", formatNumber(value * known->factor), known->reason);
    if (unit == "%" && isShare(*attribute.rule))
        return fmt::format("write {}, as 1 is the whole", formatNumber(value / 100, 6));
    if (unit == "px" || unit == "ms" || unit == "deg" || unit == "°")
        return "leave the unit out, as all are pixels, ms or degrees";
    return "write it in pixels, ms or degrees, with no unit";
}

std::string_view hintAtJump(Tag list) {
    if (list == Tag::Alpha || list == Tag::Rot)
        return list == Tag::Alpha ? R"(; for opacity, did you mean "al"?)" : R"(; for an angle, did you mean "ang"?)";
    if (list == Tag::Scale)
        return R"(; for a size, did you mean "sx" and "sy"?)";
    return list == Tag::Time ? R"(; for a duration, did you mean "tm"?)" : "";
}

} // namespace

std::optional<double> Draft::literal(const Attribute& attribute) {
    const Rule& rule = *attribute.rule;
    if (rule.form == Form::Color) {
        if (const std::optional<Color> color = parseColor(attribute.value))
            return toNumber(*color);
        reporter.error(attribute, std::string(howToWriteColors) + hintAtLookAlikes(attribute.value));
        return std::nullopt;
    }
    if (rule.form == Form::Choice) {
        const auto chosen = std::ranges::find(rule.choices, toLower(attribute.value));
        if (chosen != rule.choices.end())
            return static_cast<double>(chosen - rule.choices.begin());
        reporter.error(attribute, fmt::format("it must be {}{}", fmt::join(rule.choices, " or "),
                                              Suggestion(attribute.value).considerAll(rule.choices).hint()));
        return std::nullopt;
    }
    std::optional<double> value;
    if (!attempt(attribute, [&] { value = parseNumber(attribute.value); }))
        return std::nullopt;
    if (rule.form == Form::Jump && !(value && allows(rule.domain, *value))) {
        reportJump(attribute, fmt::format("this is the number of a <{}> command, counted from 0", rule.name));
        return std::nullopt;
    }
    if (value)
        return plainNumber(attribute, *value);
    reporter.error(attribute, "it is not a number");
    return std::nullopt;
}

Clauses& Draft::clausesOf(Command& command) {
    if (command.clauses == none) {
        command.clauses = nextIndex(scene.clauses);
        scene.clauses.emplace_back();
    }
    return scene.clauses[command.clauses];
}

void Draft::reportJump(const Attribute& attribute, std::string_view cause, Severity severity) {
    reporter.add(severity, attribute, fmt::format("{}{}", cause, hintAtJump(attribute.rule->list)));
}

std::optional<double> Draft::plainNumber(const Attribute& attribute, double value) {
    if (allows(attribute.rule->domain, value))
        return value;
    reporter.error(attribute, "it " + complaint(attribute.rule->domain, value));
    return std::nullopt;
}

double Draft::literalOr(const Attribute* attribute, double otherwise) {
    return attribute == nullptr ? otherwise : literal(*attribute).value_or(otherwise);
}

Argument Draft::number(const Attribute& attribute, const expr::Site& site) {
    Argument argument{attribute.attr(), attribute.rule->property};
    attempt(attribute, [&] {
        if (const std::optional<double> value = parseNumber(attribute.value)) {
            argument.value = plainNumber(attribute, *value).value_or(0);
        } else if (const std::optional<std::string> advice = adviceOnUnit(attribute)) {
            reporter.error(attribute, "it is not a number; " + *advice);
        } else if (attribute.value.starts_with('{')) {
            reporter.error(
                attribute,
                "only a var, or a property on an obj or an init, can be live; leave the braces out, and it is "
                "worked out each time that it is needed");
        } else {
            argument.code = compile(attribute, site, [&](expr::Compiler& code) { code.number(attribute.value); }).start;
            argument.sort = argument.code != none ? Argument::Sort::Computed : Argument::Sort::Constant;
        }
    });
    return argument;
}

std::optional<double> Draft::constantNumber(const Attribute& attribute) {
    Rule anyNumber = *attribute.rule;
    anyNumber.domain = Domain::Any;
    Attribute unbounded = attribute;
    unbounded.rule = &anyNumber;
    const std::size_t errors = reporter.errorCount();
    Argument argument = number(unbounded, {.stage = expr::Stage::Start});
    if (!argument.isConstant())
        attempt(attribute, [&] {
            argument.value = std::get<double>(expr::evaluateConstant(&scene.code[argument.code], symbols.literals));
        });
    return reporter.errorCount() == errors ? std::optional(argument.value) : std::nullopt;
}

Index Draft::easing(const Attribute& attribute) {
    if (equalIgnoringCase(attribute.value, "linear"))
        return none;
    if (const auto known = easings.find(attribute.value); known != easings.end())
        return known->second;
    if (scene.easings.size() == limits::easings)
        reporter.refuse(attribute.line, "there are more different easings", limits::easings);
    if (!attempt(attribute, [&] { scene.easings.push_back(parseEasing(attribute.value)); }))
        return none;
    return easings[attribute.value] = nextIndex(scene.easings) - 1;
}

void Draft::notePointerUses(const Attribute& attribute) {
    for (const Index scope : symbols.hoverReads)
        hoverUses.emplace_back(KindId(scope), attribute);
    symbols.hoverReads.clear();
    if (std::exchange(symbols.hasReadWheel, false))
        wheelUses.push_back(attribute);
}

void Draft::noteString(std::string_view text, Line line) const {
    if (strings != nullptr && !text.empty())
        strings->push_back({std::string(text), line});
}

void Draft::noteLiterals(const Attribute& attribute, Index start) {
    for (const Index literal : std::exchange(symbols.translatedLiterals, {}))
        noteString(symbols.literals[literal], attribute.line);
    if (strings == nullptr || attribute.attr() != Attr::List)
        return;
    for (const Index literal : expr::yieldedLiterals(std::span(scene.code).subspan(start)))
        noteString(symbols.literals[literal], attribute.line);
}

bool Draft::isGoodVariableName(const Attribute& id) {
    if (expr::isReservedWord(id.value))
        reporter.error(id, "a variable cannot be named like a property, operand, function or keyword");
    else if (isDigit(id.value.front()) || !std::ranges::all_of(id.value, isWordByte))
        reporter.error(id, "a variable's name is letters, digits and _, and does not start with a digit");
    else
        return true;
    return false;
}

StateId Draft::state(const Attribute& attribute, KindId kind) {
    if (const std::optional<Index> found = symbols.find(kind, expr::Space::State, attribute.value))
        return StateId(*found);
    if (attribute.value.starts_with('{')) {
        reporter.error(attribute, R"(a state's name cannot be computed; write a command for each, with if="...")");
        return none;
    }
    const std::string_view id = symbols.scopes[kind].id;
    const bool explain = !reporter.diagnostics().isFull(Severity::Error);
    reporter.error(attribute, (id.empty() ? "this object" : "object " + quote(id)) + " has no such state" +
                                  (explain ? symbols.hint(kind, expr::Space::State, attribute.value, false) : ""));
    return none;
}

bool Draft::attempt(const Attribute& attribute, const std::function<void()>& job) {
    try {
        job();
        return true;
    } catch (const expr::Error& error) {
        if (symbols.untypedReads.empty()) // else it will be compiled again, with the right types
            reporter.error(attribute, error.what());
        return false;
    }
}

} // namespace sp::load
