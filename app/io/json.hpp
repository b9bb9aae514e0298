#pragma once

#include <string>
#include <string_view>

namespace sp::app {

/// Appends UTF-8 text as a JSON string. Control characters are escaped, those that JSON would let through too.
void appendJson(std::string& out, std::string_view text);

} // namespace sp::app
