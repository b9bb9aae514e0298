#pragma once

#include "engine/base/time.hpp"
#include "engine/language/ids.hpp"
#include "engine/language/pose.hpp"
#include "engine/math/easing.hpp"

#include <cstring>

namespace sp {

/// Motion that is not even and straight, as a closed-form offset from the rest of its object's motion.
/// Its times are on the object's own clock.
struct alignas(64) Curve {
    enum class Shape : std::uint8_t { Eased, Circle, Flight };

    Time start = 0;
    Time duration = 0;
    /// Eased: the whole change. Circle: the first angle and the turn. Flight: the velocity, per microsecond.
    Vec first{};
    /// Flight: half the acceleration. Otherwise a Circle's radius, and 1 / duration.
    Vec second{};
    const Easing* easing = nullptr;
    ObjectId object = none;
    Shape shape = Shape::Eased;
    /// It moves this channel and the one after it.
    Channel channel = Channel::X;

    [[nodiscard]] double progress(Time time) const {
        const double even = time - start >= duration ? 1 : static_cast<double>(time - start) * second.y;
        return easing != nullptr ? (*easing)(even) : even;
    }

    [[nodiscard]] double angle(double progress) const { return first.x + first.y * progress; }

    /// Not for a Flight.
    [[nodiscard]] Vec offsetAtProgress(double progress) const {
        if (shape == Shape::Eased)
            return first * progress;
        const SinCos direction = sinCos(angle(progress));
        return Vec{direction.sin, direction.cos} * second.x;
    }

    [[nodiscard]] Vec offset(Time time) const {
        if (shape != Shape::Flight)
            return offsetAtProgress(progress(time));
        const auto flown = static_cast<double>(time - start);
        return (first + second * flown) * flown;
    }

    void addTo(Pose& pose, Vec offset) const {
#ifdef __GNUC__ // as one vector, which GCC does not see for itself
        using Pair = double __attribute__((vector_size(16)));
#else
        using Pair = Vec;
#endif
        Pair pair;
        std::memcpy(&pair, &pose[channel], sizeof pair);
        pair = pair + Pair{offset.x, offset.y};
        std::memcpy(&pose[channel], &pair, sizeof pair);
    }
};

} // namespace sp
