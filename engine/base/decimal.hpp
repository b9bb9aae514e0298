#pragma once

#include <charconv>
#include <string_view>

namespace sp {

/// std::from_chars for a number with no sign. It has a file of its own as the web's standard library lacks it.
std::from_chars_result readDecimal(std::string_view text, double& value);

} // namespace sp
