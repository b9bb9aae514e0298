#pragma once

#include <chrono>
#include <functional>
#include <optional>

namespace sp::app {

/// The wall clock, which the engine never sees.
using Clock = std::chrono::steady_clock;

/// How a session learns the time. The window passes Clock::now, and tests a clock of their own.
using TimeSource = std::function<Clock::time_point()>;

inline double inMilliseconds(Clock::duration duration) {
    return std::chrono::duration<double, std::milli>(duration).count();
}

inline double millisecondsSince(Clock::time_point start) {
    return inMilliseconds(Clock::now() - start);
}

inline std::optional<Clock::time_point> earliest(std::initializer_list<std::optional<Clock::time_point>> times) {
    std::optional<Clock::time_point> first;
    for (const std::optional<Clock::time_point>& time : times)
        first = time && (!first || time < first) ? time : first;
    return first;
}

} // namespace sp::app
