#pragma once

#include "engine/base/enum_set.hpp"
#include "engine/base/index.hpp"
#include "engine/math/functions.hpp"
#include "engine/math/geometry.hpp"

#include <algorithm>

namespace sp {

/// The properties that place an object. Processes move them, and frames blend them between ticks.
enum class Channel : std::uint8_t { X, Y, Ang, Sx, Sy, Al };
using Channels = EnumSet<Channel, std::uint8_t>;
inline constexpr std::size_t channelCount = ordinal(Channel::Al) + 1;

constexpr Channel next(Channel channel) {
    return static_cast<Channel>(ordinal(channel) + 1);
}

struct Pose {
    std::array<double, channelCount> values{0, 0, 0, 1, 1, 1};

    double& operator[](Channel channel) { return values[ordinal(channel)]; }
    double operator[](Channel channel) const { return values[ordinal(channel)]; }
    bool operator==(const Pose&) const = default;

    [[nodiscard]] Vec position() const { return {(*this)[Channel::X], (*this)[Channel::Y]}; }
    [[nodiscard]] Vec scale() const { return {(*this)[Channel::Sx], (*this)[Channel::Sy]}; }
    [[nodiscard]] double opacity() const { return (*this)[Channel::Al]; }

    /// From the object's own pixels to its parent's.
    [[nodiscard]] Transform transform(Vec pivot) const {
        const double angle = (*this)[Channel::Ang];
        const SinCos turn = angle == 0 ? SinCos{0, 1} : sinCos(angle);
        Transform placed{Vec{turn.cos, turn.sin} * scale().x, Vec{-turn.sin, turn.cos} * scale().y, {}};
        placed.origin = position() + (pivot - placed.turn(pivot));
        return placed;
    }
};

/// An object's place in the scene, through all its ancestors.
struct Placement {
    Transform transform;
    double opacity = 1;

    Placement operator*(const Placement& child) const { return {transform * child.transform, opacity * child.opacity}; }
};

/// Opacity stays within 0..1; the other channels have no bounds.
inline double clamped(Channel channel, double value) {
    return channel == Channel::Al ? std::min(std::max(value, 0.0), 1.0) : value;
}

inline Pose clamped(Pose pose) {
    pose[Channel::Al] = clamped(Channel::Al, pose.opacity());
    return pose;
}

} // namespace sp
