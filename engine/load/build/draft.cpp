#include "engine/load/build/draft.hpp"

#include "engine/base/spelling.hpp"
#include "engine/language/colors.hpp"
#include "engine/load/build/easings.hpp"
#include "engine/load/build/units.hpp"
#include "engine/load/numbers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace sp::load {
namespace {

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

Argument Draft::liveValue(const Attribute& attribute, expr::Expression code, const ValueType& type) {
    scene.liveValues.push_back({code.start, type, attribute.quoted(), {}, attribute.line});
    return {.sort = Argument::Sort::Live, .code = nextIndex(scene.liveValues) - 1};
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

void Draft::noteString(std::string_view text, Line line, std::string_view variable) const {
    if (strings != nullptr && !text.empty())
        strings->all.push_back({std::string(text), line, std::string(variable)});
}

void Draft::noteStringUses(Line line) {
    if (strings != nullptr) {
        for (const Index literal : symbols.translatedLiterals)
            noteString(symbols.literals[literal], line);
        for (const auto& [variable, literal] : symbols.assignedLiterals)
            noteString(symbols.literals[literal], line, scene.variables[variable].name);
        for (const Index variable : symbols.translatedVariables)
            strings->translatedVariables.push_back(scene.variables[variable].name);
    }
    symbols.translatedLiterals.clear();
    symbols.assignedLiterals.clear();
    symbols.translatedVariables.clear();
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
    const bool explain = reporter.hasRoomFor(Severity::Error);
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
