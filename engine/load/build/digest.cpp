#include "engine/load/build/digest.hpp"

#include "engine/math/random.hpp"

namespace sp::load {
namespace {

/// FNV-1a, which takes a fifth of the time of derive().
std::uint64_t hashText(std::string_view text, std::uint64_t hash = 0xcbf29ce484222325U) {
    for (const char c : text)
        hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3U;
    return hash;
}

} // namespace

std::uint64_t digestOf(std::span<const Attribute> attributes) {
    std::uint64_t sum = 0;
    for (const Attribute& attribute : attributes)
        sum += derive(hashText(attribute.rule->name), hashText(attribute.value));
    return sum;
}

std::uint64_t digestOf(std::span<const Node* const> elements) {
    std::uint64_t hash = 0;
    for (const Node* const element : elements) {
        for (const Node& node : std::span(element, element->size))
            hash = derive(hashText(name(node.tag), hash) + node.size, digestOf(node.attributes));
    }
    return hash;
}

} // namespace sp::load
