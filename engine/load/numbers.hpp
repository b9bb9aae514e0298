#pragma once

#include <optional>
#include <string_view>

namespace sp::load {

/// A number as people type it, in any locale: with spaces round it, a sign, an exponent or a decimal comma.
/// Nothing if the text is something else. Throws expr::Error for a number that is ambiguous or too large to hold.
std::optional<double> parseNumber(std::string_view text);

} // namespace sp::load
