#pragma once

#include "engine/load/grammar.hpp"
#include "engine/scene/sources.hpp"

#include <span>

namespace sp::load {

/// An attribute that its element takes, and that is not empty.
struct Attribute {
    const Rule* rule;
    std::string_view value;
    Line line;
    /// Its place among all the attributes of its file.
    Index number = none;

    [[nodiscard]] Attr attr() const { return rule->attr; }
    /// Whether it is one of these properties.
    [[nodiscard]] bool gives(PropertySet properties) const {
        return attr() == Attr::Property && properties.has(rule->property);
    }
    /// `name="value"`, as messages show it.
    [[nodiscard]] std::string quoted() const;
};

/// The first of `attributes` that is `attr`, or null.
const Attribute* find(std::span<const Attribute> attributes, Attr attr);
/// The first that gives one of these properties, or null.
const Attribute* find(std::span<const Attribute> attributes, PropertySet properties);

/// An element in its proper place. Its descendants follow it in memory.
struct Node {
    Tag tag;
    Line line;
    /// How many nodes it is, with its descendants.
    Index size;
    /// How many elements begin before it in its file.
    Index number;
    std::span<const Attribute> attributes;

    [[nodiscard]] const Attribute* find(Attr attr) const { return load::find(attributes, attr); }
    /// Empty if the attribute is absent.
    [[nodiscard]] std::string_view value(Attr attr) const;

    template <class Visit>
    void forEachChild(Visit visit) const {
        for (const Node* child = this + 1; child != this + size; child += child->size)
            visit(*child);
    }
};

} // namespace sp::load
