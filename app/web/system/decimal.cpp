#include "engine/base/decimal.hpp"

#include <cerrno>
#include <cmath>
#include <cstdlib>
#include <string>

namespace sp {

/// strtod rounds in the same way, and here there is no locale but C's. It is kept from its signs and hexadecimals.
std::from_chars_result readDecimal(std::string_view text, double& value) {
    const bool hasSign = text.starts_with('+') || text.starts_with('-');
    const std::string digits(text.substr(0, hasSign ? 0 : text.find_first_not_of("0123456789.eE+-")));
    char* end = nullptr;
    errno = 0;
    value = std::strtod(digits.c_str(), &end);
    if (end == digits.c_str())
        return {text.data(), std::errc::invalid_argument};
    const bool isOutOfRange = errno == ERANGE && (value == 0 || std::isinf(value));
    return {text.data() + (end - digits.c_str()), isOutOfRange ? std::errc::result_out_of_range : std::errc()};
}

} // namespace sp
