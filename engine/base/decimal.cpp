#include "engine/base/decimal.hpp"

namespace sp {

std::from_chars_result readDecimal(std::string_view text, double& value) {
    return std::from_chars(text.data(), text.data() + text.size(), value);
}

} // namespace sp
