#pragma once

#include <string>
#include <string_view>

namespace sp::load {

/// An attribute's value as XML means it: `&lt;` and `&#60;` become their characters, and a line break a space. An `&`
/// that starts no reference is itself, which tinyxml2 garbles. Throws expr::Error.
std::string unescape(std::string_view written);

} // namespace sp::load
