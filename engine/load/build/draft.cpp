#include "engine/load/build/draft.hpp"

#include "engine/base/spelling.hpp"
#include "engine/load/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <charconv>

namespace sp::load {
namespace {

std::optional<Color> parseColor(std::string_view text) {
    if (!text.starts_with('#') || (text.size() != 4 && text.size() != 7 && text.size() != 9))
        return std::nullopt;
    const std::size_t digits = text.size() == 4 ? 1 : 2;
    std::array<std::uint8_t, 4> parts = {255, 255, 255, 255};
    for (std::size_t i = 0; i * digits + 1 < text.size(); ++i) {
        const std::string_view part = text.substr(1 + i * digits, digits);
        if (std::from_chars(part.begin(), part.end(), parts[i], 16).ptr != part.end())
            return std::nullopt;
        parts[i] = static_cast<std::uint8_t>(parts[i] * (digits == 1 ? 17 : 1));
    }
    return std::bit_cast<Color>(parts);
}

/// `10px`, `5 ms`, `50%`
bool hasUnit(std::string_view text) {
    const std::size_t unit = text.find_first_not_of("+-0123456789., ");
    if (unit == std::string_view::npos || unit == 0 || !isDigit(trim(text.substr(0, unit)).back()))
        return false;
    return text.substr(unit) == "%" ||
           std::ranges::all_of(text.substr(unit), [](char c) { return isWordByte(c) && !isDigit(c); });
}

std::string_view hintAtJump(Attr attr) {
    switch (attr) {
    case Attr::Alpha: return R"(; for opacity, did you mean "al"?)";
    case Attr::Rot: return R"(; for an angle, did you mean "ang"?)";
    case Attr::Scale: return R"(; for a size, did you mean "sx" and "sy"?)";
    case Attr::Time: return R"(; for a duration, did you mean "tm"?)";
    default: return {};
    }
}

} // namespace

std::optional<double> Draft::literal(const Attribute& attribute) {
    const Rule& rule = *attribute.rule;
    if (rule.form == Form::Color) {
        if (const std::optional<Color> color = parseColor(attribute.value))
            return std::bit_cast<std::uint32_t>(*color);
        reporter.error(attribute, "a colour is written #rgb, #rrggbb or #rrggbbaa" + hintAtLookAlikes(attribute.value));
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
        reportJump(attribute, fmt::format("this is the number of a <{}> command, counted from 0", name(rule.attr)));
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
    reporter.add(severity, attribute, fmt::format("{}{}", cause, hintAtJump(attribute.attr())));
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

Argument Draft::number(const Attribute& attribute, KindId kind, expr::Stage stage) {
    Argument argument{attribute.attr(), attribute.rule->domain};
    attempt(attribute, [&] {
        if (const std::optional<double> value = parseNumber(attribute.value))
            argument.value = plainNumber(attribute, *value).value_or(0);
        else if (hasUnit(attribute.value))
            reporter.error(attribute, "it is not a number; leave the unit out, as all are pixels, ms or degrees");
        else
            argument.code = compile(
                                attribute, kind, [&](expr::Compiler& code) { code.number(attribute.value); }, stage)
                                .start;
    });
    return argument;
}

StateId Draft::state(const Attribute& attribute, KindId kind) {
    if (const std::optional<Index> found = symbols.find(kind, expr::Space::State, attribute.value))
        return StateId(*found);
    const std::string_view id = symbols.scopes[kind].id;
    const bool explain = !reporter.diagnostics().isFull(Severity::Error);
    reporter.error(attribute, (id.empty() ? "this object" : "object " + quote(id)) + " has no such state" +
                                  (explain ? symbols.hint(kind, expr::Space::State, attribute.value, false) : ""));
    return none;
}

} // namespace sp::load
