#pragma once

#include "engine/base/time.hpp"

#include <cstdint>

namespace sp::sound {

/// The mixer's frames a second. A tick is a whole number of them.
inline constexpr int mixRate = 48'000;

/// One instant of stereo sound, in which full scale is -1 to 1. An array of them is what libraries call interleaved.
struct Frame {
    float left = 0;
    float right = 0;

    Frame& operator+=(Frame other) { return *this = {left + other.left, right + other.right}; }
    Frame operator*(float gain) const { return {left * gain, right * gain}; }
    bool operator==(const Frame&) const = default;
};
static_assert(sizeof(Frame) == 2 * sizeof(float));

constexpr std::int64_t framesIn(Time time) {
    return time * (mixRate / 1000) / millisecond;
}

} // namespace sp::sound
