#pragma once

#include "engine/base/index.hpp"

#include <optional>
#include <string>
#include <string_view>

// Reads and changes one attribute in the bytes of a scene file that has loaded. `element` counts the elements that
// begin before it in the file. Both throw Failure.
namespace sp::app {

/// As it is written. Nothing if it is absent or empty.
std::optional<std::string> attributeIn(std::string bytes, Index element, std::string_view name);

/// The same file with that value, which is plain ASCII. Every byte outside the value stays, in whatever encoding.
std::string withAttribute(const std::string& bytes, Index element, std::string_view name, std::string_view value);

} // namespace sp::app
