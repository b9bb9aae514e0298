#include "engine/load/build/shorthands.hpp"

#include "engine/base/text.hpp"
#include "engine/language/colors.hpp"

#include <algorithm>

namespace sp::load {
namespace {

constexpr std::string_view spaces = " \t\r\n";

std::string_view takeWord(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find_first_of(spaces));
    text = trim(text.substr(word.size()));
    return word;
}

bool startsWithNumber(std::string_view text) {
    return !text.empty() && (isDigit(text.front()) || text.front() == '-' || text.front() == '.');
}

bool isShorthand(const Attribute& attribute) {
    if (attribute.gives({"shadow"_property}))
        return startsWithNumber(attribute.value);
    std::string_view rest = attribute.value;
    return attribute.gives({"fill"_property}) && parseColor(takeWord(rest)) && !rest.empty();
}

} // namespace

std::span<const Attribute> expandShorthands(Draft& draft, Tag element, std::span<const Attribute> attributes,
                                            std::vector<Attribute>& expanded) {
    if (std::ranges::none_of(attributes, isShorthand))
        return attributes;
    expanded.clear();
    for (Attribute attribute : attributes) {
        // A property that is also written by itself has that value.
        const auto addPart = [&](Property property, std::string_view value) {
            if (find(attributes, PropertySet{property}) == nullptr)
                expanded.push_back({rulesFor(element).find(name(property)), value, attribute.line, attribute.number});
        };
        std::string_view rest = attribute.value;
        if (!isShorthand(attribute)) {
            expanded.push_back(attribute);
        } else if (attribute.gives({"shadow"_property})) {
            addPart("shx"_property, takeWord(rest));
            const bool hasDown = startsWithNumber(rest);
            addPart("shy"_property, hasDown ? takeWord(rest) : "0");
            addPart("blur"_property, startsWithNumber(rest) ? takeWord(rest) : "0");
            if (!hasDown || rest.empty() || startsWithNumber(rest))
                draft.reporter.error(attribute, R"(a shadow is written "dx dy blur colour", such as "0 4 12 #0006")");
            else
                expanded.push_back({attribute.rule, rest, attribute.line, attribute.number});
        } else if (element == Tag::Tween) {
            draft.reporter.error(attribute, "a shaded fill does not tween; give its two colours as fill and fill2");
        } else {
            attribute.value = takeWord(rest);
            expanded.push_back(attribute);
            addPart("fill2"_property, rest);
        }
    }
    return expanded;
}

} // namespace sp::load
