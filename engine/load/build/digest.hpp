#pragma once

#include "engine/load/xml/document.hpp"

// Hashes of what an author has written, which pass over layout, comments, the case of names and the order of
// attributes. Players' saved games hold them, so they must give the same numbers in every release.
namespace sp::load {

std::uint64_t digestOf(std::span<const Attribute> attributes);
/// With all that the elements hold.
std::uint64_t digestOf(std::span<const Node* const> elements);

} // namespace sp::load
