#include "engine/load/numbers.hpp"

#include "engine/base/decimal.hpp"
#include "engine/base/text.hpp"
#include "engine/expr/code.hpp"

#include <algorithm>

namespace sp::load {
namespace {

std::optional<double> parseUnsigned(std::string_view text) {
    double value = 0;
    const auto [end, problem] = readDecimal(text, value);
    if (problem == std::errc::invalid_argument || end != text.data() + text.size())
        return std::nullopt;
    if (problem != std::errc())
        throw expr::Error("the number is out of range");
    return value;
}

std::optional<double> parseWithComma(std::string_view text, std::size_t comma) {
    std::string pointed(text);
    pointed[comma] = '.';
    const std::optional<double> value = parseUnsigned(pointed);
    const std::string_view after = text.substr(comma + 1);
    if (value && comma >= 1 && comma <= 3 && text.front() != '0' && after.size() == 3 &&
        std::ranges::all_of(after, isDigit))
        throw expr::Error(quote(text) + " is ambiguous; write " + std::string(text).erase(comma, 1) + " or " + pointed);
    return value;
}

} // namespace

std::optional<double> parseNumber(std::string_view text) {
    constexpr std::string_view typesetMinus = "\u2212";
    text = trim(text);
    const bool negative = text.starts_with('-') || text.starts_with(typesetMinus);
    if (negative || text.starts_with('+'))
        text.remove_prefix(text.starts_with(typesetMinus) ? typesetMinus.size() : 1);
    if (text.empty() || !(isDigit(text.front()) || text.front() == '.' || text.front() == ','))
        return std::nullopt;
    std::optional<double> value = parseUnsigned(text);
    if (!value && text.find(',') != std::string_view::npos)
        value = parseWithComma(text, text.find(','));
    return value && negative ? 0 - *value : value;
}

} // namespace sp::load
