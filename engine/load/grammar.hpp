#pragma once

#include "engine/language/elements.hpp"

#include <unordered_map>

namespace sp::load {

/// An attribute that an element takes.
struct Rule : ValueType {
    std::string_view name;
    Attr attr;
    /// For Attr::Property.
    Property property{};
    /// For Attr::Jump.
    Tag list{};
};

using ElementSet = EnumSet<Tag, std::uint64_t>;
static_assert(elementTable.size() <= ElementSet::capacity);

/// The language's words may be written in any letter case.
struct Caseless {
    std::size_t operator()(std::string_view word) const;
    bool operator()(std::string_view one, std::string_view other) const;
};

/// What an element may hold, as it follows from the tables in engine/language. The loader, its hints, the XML schema
/// and a test of the reference all read this.
struct ElementRules {
    std::vector<Rule> attributes;
    AttrList required;
    ElementSet children;
    std::unordered_map<std::string_view, const Rule*, Caseless, Caseless> byName{};

    /// Null if it takes no such attribute.
    [[nodiscard]] const Rule* find(std::string_view name) const;
};

const ElementRules& rulesFor(Tag tag);

std::optional<Tag> tagNamed(std::string_view name);

/// The "did you mean" for an unknown attribute or child of this element.
std::string hintAtAttribute(Tag element, std::string_view name);
std::string hintAtChild(Tag element, std::string_view name);
/// The same for an element that exists, but cannot be in this one.
std::string hintAtPlace(Tag element, Tag misplaced);

} // namespace sp::load
