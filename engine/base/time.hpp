#pragma once

#include <cstdint>
#include <limits>

namespace sp {

/// An instant or a span of scene time, in whole microseconds.
using Time = std::int64_t;

inline constexpr Time millisecond = 1000;
inline constexpr Time tickLength = 10 * millisecond;
/// Later than any run, with room left to add to it.
inline constexpr Time never = std::numeric_limits<Time>::max() / 8;

/// `ms` is not negative.
constexpr Time fromMilliseconds(double ms) {
    return static_cast<Time>(ms * 2 * millisecond + 1) / 2;
}

constexpr double toMilliseconds(Time time) {
    return static_cast<double>(time) / millisecond;
}

/// The first tick at or after `time`, which is not negative.
constexpr Time tickAtOrAfter(Time time) {
    return (time + tickLength - 1) / tickLength * tickLength;
}

} // namespace sp
