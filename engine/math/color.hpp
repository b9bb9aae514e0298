#pragma once

#include <cstdint>

namespace sp {

struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    bool operator==(const Color&) const = default;
};

inline constexpr Color transparent{0, 0, 0, 0};

/// With red, green and blue multiplied by alpha, the form in which colours can be filtered and blended.
constexpr Color premultiplied(Color color) {
    const auto scaled = [&](unsigned part) { return static_cast<std::uint8_t>((part * color.a + 127) / 255); };
    return color.a == 255 ? color : Color{scaled(color.r), scaled(color.g), scaled(color.b), color.a};
}

/// Premultiplied, and seen through as much again as `opacity` says.
constexpr Color faded(Color color, double opacity) {
    const auto alpha = static_cast<std::uint8_t>(static_cast<int>(opacity * color.a * 2 + 1) / 2);
    return color == Color{} ? Color{alpha, alpha, alpha, alpha} : premultiplied({color.r, color.g, color.b, alpha});
}

} // namespace sp
