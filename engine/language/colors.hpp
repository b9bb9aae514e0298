#pragma once

#include "engine/math/color.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace sp {

inline constexpr std::string_view howToWriteColors = "a colour is written #rgb, #rgba, #rrggbb or #rrggbbaa";

std::optional<Color> parseColor(std::string_view text);

/// `#rrggbb`, or `#rrggbbaa` if it is not opaque.
void appendColor(std::string& out, Color color);

/// Channel by channel: `from` at 0 and `to` at 1.
Color mix(Color from, Color to, double share);

/// The largest difference between two colours' channels, from 0 to 255.
double distance(Color a, Color b);

/// The nearest channel to a number.
std::uint8_t toChannel(double value);

} // namespace sp
