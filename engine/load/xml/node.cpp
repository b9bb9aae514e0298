#include "engine/load/xml/node.hpp"

#include "engine/base/text.hpp"

#include <algorithm>

namespace sp::load {

std::string Attribute::quoted() const {
    return std::string(rule->name) + '=' + quote(value);
}

const Attribute* find(std::span<const Attribute> attributes, Attr attr) {
    const auto found = std::ranges::find(attributes, attr, &Attribute::attr);
    return found == attributes.end() ? nullptr : &*found;
}

const Attribute* find(std::span<const Attribute> attributes, PropertySet properties) {
    const auto found = std::ranges::find_if(attributes, [&](const Attribute& one) { return one.gives(properties); });
    return found == attributes.end() ? nullptr : &*found;
}

std::string_view Node::value(Attr attr) const {
    const Attribute* const attribute = find(attr);
    return attribute == nullptr ? std::string_view() : attribute->value;
}

} // namespace sp::load
