#include "engine/language/colors.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>

namespace sp {

using ColorBytes = std::array<std::uint8_t, 4>;

std::optional<Color> parseColor(std::string_view text) {
    if (!text.starts_with('#') || (text.size() != 4 && text.size() != 5 && text.size() != 7 && text.size() != 9))
        return std::nullopt;
    const std::size_t digits = text.size() <= 5 ? 1 : 2;
    ColorBytes channels = {255, 255, 255, 255};
    for (std::size_t i = 0; i * digits + 1 < text.size(); ++i) {
        const char* const first = &text[1 + i * digits];
        if (std::from_chars(first, first + digits, channels[i], 16).ptr != first + digits)
            return std::nullopt;
        channels[i] = static_cast<std::uint8_t>(channels[i] * (digits == 1 ? 17 : 1));
    }
    return std::bit_cast<Color>(channels);
}

void appendColor(std::string& out, Color color) {
    constexpr std::string_view digits = "0123456789abcdef";
    const auto channels = std::bit_cast<ColorBytes>(color);
    out += '#';
    for (std::size_t i = 0; i < (color.a == 255 ? 3U : 4U); ++i)
        out.append({digits[channels[i] / 16U], digits[channels[i] % 16U]});
}

Color mix(Color from, Color to, double share) {
    const auto channel = [share](std::uint8_t a, std::uint8_t b) { return toChannel(a + (b - a) * share); };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

double distance(Color a, Color b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
}

std::uint8_t toChannel(double value) {
    return static_cast<std::uint8_t>((value > 0 ? static_cast<int>(std::min(value, 255.0) * 2 + 1) : 0) / 2);
}

} // namespace sp
