#include "engine/load/build/units.hpp"

#include "engine/base/text.hpp"
#include "engine/load/numbers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numbers>

namespace sp::load {
namespace {

struct Unit {
    std::string_view name;
    double factor;
    std::string_view reason;
};

constexpr std::string_view ofTimes = "times are in milliseconds";
constexpr std::string_view ofAngles = "angles are in degrees";
constexpr auto units = std::to_array<Unit>({{"s", 1000, ofTimes},
                                            {"sec", 1000, ofTimes},
                                            {"secs", 1000, ofTimes},
                                            {"second", 1000, ofTimes},
                                            {"seconds", 1000, ofTimes},
                                            {"min", 60'000, ofTimes},
                                            {"rad", 180 / std::numbers::pi, ofAngles},
                                            {"turn", 360, ofAngles}});

/// Whether the attribute is a share of something, so that a percentage means a hundredth as much.
bool isShare(const Rule& rule) {
    constexpr auto shares = std::to_array<std::string_view>({"al", "sx", "sy", "ts", "ds", "ta", "da", "speed"});
    return rule.domain == Domain::Fraction || std::ranges::count(shares, rule.name) > 0;
}

} // namespace

std::optional<std::string> adviceOnUnit(const Attribute& attribute) {
    const std::string_view text = attribute.value;
    const std::size_t at = text.find_first_not_of("+-0123456789., ");
    if (at == std::string_view::npos || at == 0 || !isDigit(trim(text.substr(0, at)).back()))
        return std::nullopt;
    const std::string unit = toLower(text.substr(at));
    if (unit != "%" && !std::ranges::all_of(unit, [](char c) { return isWordByte(c) && !isDigit(c); }))
        return std::nullopt;
    const double value = parseNumber(text.substr(0, at)).value_or(0);
    if (const auto known = std::ranges::find(units, unit, &Unit::name); known != units.end())
        return fmt::format("write {}, as {}", formatNumber(value * known->factor), known->reason);
    if (unit == "%" && isShare(*attribute.rule))
        return fmt::format("write {}, as 1 is the whole", formatNumber(value / 100, 6));
    if (unit == "px" || unit == "ms" || unit == "deg" || unit == "°")
        return "leave the unit out, as all are pixels, ms or degrees";
    return "write it in pixels, ms or degrees, with no unit";
}

} // namespace sp::load
