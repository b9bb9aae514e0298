#pragma once

#include "app/session/clock.hpp"
#include "engine/base/time.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace sp::app {

/// Where the playhead is, and how it moves against the wall clock.
struct Transport {
    /// The scene time to show.
    Time time = 0;
    bool isPaused = false;
    double speed = 1;
    /// Where a rewind or a reload is still making its way to.
    std::optional<Time> seekTarget{};

    /// Where the playhead is, or will be once a seek has arrived.
    [[nodiscard]] Time position() const { return seekTarget.value_or(time); }

    [[nodiscard]] Time timeAfter(Clock::duration elapsed) const {
        return time + fromMilliseconds(inMilliseconds(elapsed) * speed);
    }

    /// An hour of scene time at most, so that no clock overflows.
    [[nodiscard]] Clock::duration wallTimeUntil(Time due) const {
        const Time ahead = std::clamp<Time>(due - time, 0, 3'600'000 * millisecond);
        return std::chrono::microseconds(static_cast<Time>(std::ceil(static_cast<double>(ahead) / speed)));
    }

    /// Doubles or halves.
    void changeSpeed(int doublings) { speed = std::clamp(std::ldexp(speed, doublings), 1.0 / 16, 16.0); }
};

} // namespace sp::app
