#include "app/cli/commands.hpp"
#include "engine/load/grammar.hpp"
#include "engine/math/easing.hpp"
#include "engine/scene/keys.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sp::app {
namespace {

template <class Names>
std::string oneOf(const Names& names) {
    std::string facets;
    for (const std::string_view name : names)
        facets += fmt::format(R"(<xs:enumeration value="{}"/>)", name);
    return facets;
}

std::string restricted(std::string_view base, std::string_view facets) {
    return fmt::format(R"(<xs:simpleType><xs:restriction base="xs:{}">{}</xs:restriction></xs:simpleType>)", base,
                       facets);
}

std::string matching(std::string_view pattern) {
    return restricted("token", fmt::format(R"(<xs:pattern value="{}"/>)", pattern));
}

std::string numberIn(Domain domain) {
    const Bounds range = bounds(domain);
    return restricted(
        range.whole ? "integer" : "double",
        fmt::format(R"(<xs:minInclusive value="{}"/><xs:maxInclusive value="{}"/>)", range.least, range.most));
}

/// Anything that is not a plain number, a live value or a string included, so that plain numbers are still held to
/// their range.
constexpr std::string_view expression = R"(.*[^0-9.+\-].*|.*[0-9.][+\-].*)";

constexpr std::string_view hexColor = "#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})";
/// Anything but an attempt at that: a live value, a call, a variable, or another object's colour as in `#door.color`.
constexpr std::string_view colorExpression = R"([^#].*|#.*\..*)";

/// The types that a value may have besides being empty; none if it may be any text.
std::string alternatives(const load::Rule& rule) {
    switch (rule.form) {
    case Form::Number: return numberIn(rule.domain) + matching(expression);
    case Form::Constant:
    case Form::Jump: return numberIn(rule.domain);
    case Form::Color:
        if (rule.attr != Attr::Property)
            return matching(hexColor);
        if (rule.property == "fill"_property) // perhaps shaded
            return matching(fmt::format("{0}( {0})?", hexColor)) + matching(colorExpression);
        return matching(hexColor) + matching(colorExpression);
    case Form::Choice: return restricted("token", oneOf(rule.choices));
    case Form::Key: return restricted("token", oneOf(keyNames())) + matching("[A-Za-z0-9]+");
    case Form::Easing:
        return restricted("token", oneOf(std::array{"linear"}) + oneOf(Easing::names())) +
               matching(R"(cubic-bezier *\(.*\))");
    case Form::Picture:
    case Form::Font:
    case Form::Sound:
    case Form::Frame:
    case Form::Phrase:
    case Form::Comparison:
    case Form::Text: break;
    }
    return {};
}

std::string attribute(const load::Rule& rule, bool isRequired) {
    const std::string start =
        fmt::format(R"(    <xs:attribute name="{}"{})", rule.name, isRequired ? R"( use="required")" : "");
    const std::string types = alternatives(rule);
    if (types.empty())
        return start + " type=\"xs:string\"/>\n";
    return fmt::format(
        "{}><xs:simpleType><xs:union memberTypes=\"empty\">{}</xs:union></xs:simpleType></xs:attribute>\n", start,
        types);
}

std::string element(Tag tag) {
    const load::ElementRules& rules = load::rulesFor(tag);
    std::string out = fmt::format("  <xs:element name=\"{}\"><xs:complexType>\n", name(tag));
    out += "    <xs:choice minOccurs=\"0\" maxOccurs=\"unbounded\">";
    for (const Tag child : rules.children)
        out += fmt::format(R"(<xs:element ref="{}"/>)", name(child));
    out += "</xs:choice>\n";
    for (const load::Rule& rule : rules.attributes)
        out += attribute(rule, std::ranges::count(rules.required, rule.attr) > 0);
    return out + "  </xs:complexType></xs:element>\n";
}

} // namespace

std::string schemaText() {
    std::string out = R"(<?xml version="1.0" encoding="UTF-8"?>
<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">
  <xs:simpleType name="empty"><xs:restriction base="xs:token"><xs:length value="0"/></xs:restriction></xs:simpleType>
)";
    for (std::size_t tag = 0; tag < elementTable.size(); ++tag)
        out += element(static_cast<Tag>(tag));
    return out + "</xs:schema>\n";
}

} // namespace sp::app
