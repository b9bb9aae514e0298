#pragma once

#include "engine/base/limits.hpp"

#include <cstdint>
#include <limits>
#include <string>

namespace sp {

/// The numbers that an attribute allows. Constants are held to it at load, and expressions when they are evaluated.
enum class Domain : std::uint8_t {
    Any,
    NotNegative,
    NotZero,
    Fraction,
    Flag,
    FrameTime,
    TextSize,
    Whole,
    Pixels,
    Items,
    Speed,
    /// What a variable may hold.
    Finite,
    Rounds,
    SaveSlot,
};

struct Bounds {
    double least = -limits::number;
    double most = limits::number;
    bool whole = false;
};

constexpr Bounds bounds(Domain domain) {
    switch (domain) {
    case Domain::NotNegative: return {0};
    case Domain::Fraction: return {0, 1};
    case Domain::Flag: return {0, 1, true};
    case Domain::FrameTime: return {0.001};
    case Domain::TextSize: return {1, 1000};
    case Domain::Whole: return {0, 1e9, true};
    case Domain::Pixels: return {1, limits::imageSide, true};
    case Domain::Items: return {1, limits::listItems, true};
    case Domain::Speed: return {0, 1000};
    case Domain::Rounds: return {0, limits::roundsOfEach, true};
    case Domain::SaveSlot: return {1, limits::saveSlots, true};
    case Domain::Finite: return {std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max()};
    case Domain::Any:
    case Domain::NotZero: break;
    }
    return {};
}

constexpr bool allows(Domain domain, double value) {
    const Bounds range = bounds(domain);
    return value >= range.least && value <= range.most && (domain != Domain::NotZero || value != 0) &&
           (!range.whole || value == static_cast<double>(static_cast<std::int64_t>(value)));
}

/// Why `value` is not allowed: "must be from 0 to 1".
std::string complaint(Domain domain, double value);

} // namespace sp
