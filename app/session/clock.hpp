#pragma once

#include <chrono>

namespace sp::app {

/// The wall clock, which the engine never sees.
using Clock = std::chrono::steady_clock;

inline double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

} // namespace sp::app
