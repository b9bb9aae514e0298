#pragma once

#include "engine/base/limits.hpp"
#include "engine/math/random.hpp"
#include "engine/sim/run/values.hpp"
#include "engine/sim/state/curve.hpp"

// The processes differ only in how they plan their change, and that is all here.
namespace sp {

/// The processes that take channels along a straight line.
inline constexpr TagSet linearTags = {Tag::Move, Tag::Rot, Tag::Alpha, Tag::Scale};

/// The channel that one of those drives, or the pair of neighbours.
constexpr Channels channelsOf(Tag tag) {
    using enum Channel;
    SP_ASSERT(linearTags.has(tag));
    return tag == Tag::Move    ? Channels{X, Y}
           : tag == Tag::Scale ? Channels{Sx, Sy}
                               : Channels{tag == Tag::Rot ? Ang : Al};
}

/// The first channel of the Curve that eases it. Opacity has none after it, so it is the second of its pair.
constexpr Channel curveChannelOf(Tag tag) {
    return std::min(*channelsOf(tag).begin(), Channel::Sy);
}

[[noreturn]] void failTooSlow();

/// How long a process lasts that has `distance` to cover.
inline Time planDuration(const Values& values, double distance, RandomStream& random) {
    if (values.has(Attr::Tm)) {
        const double jitter = values.has(Attr::Dt) ? values[Attr::Dt] * (2 * random.next() - 1) : 0;
        return fromMilliseconds(std::max(values[Attr::Tm] + jitter, 0.0));
    }
    if (values.has(Attr::Dt))
        return fromMilliseconds(values[Attr::Dt]);
    if (!values.has(Attr::V))
        return 0;
    const double duration = distance / std::abs(values[Attr::V]);
    if (!(duration <= limits::number))
        failTooSlow();
    return fromMilliseconds(duration);
}

/// The change that a `move`, `rot`, `alpha` or `scale` makes. `current(channel)` reads the object.
template <class Read>
Vec planChange(Tag tag, const Values& values, Read current) {
    const auto axis = [&](Channel channel, Attr relative, Attr absolute) {
        if (values.has(relative))
            return values[relative];
        return values.has(absolute) ? values[absolute] - current(channel) : 0;
    };
    const auto either = [&](Attr own, Attr shared) { return values.has(own) ? own : shared; };
    if (tag == Tag::Move)
        return {axis(Channel::X, Attr::Dx, Attr::Tx), axis(Channel::Y, Attr::Dy, Attr::Ty)};
    if (tag == Tag::Rot)
        return {axis(Channel::Ang, Attr::Da, Attr::Ta)};
    if (tag == Tag::Alpha) {
        const double from = current(Channel::Al);
        const double to = values.has(Attr::Da) ? from + values[Attr::Da] : values.get(Attr::Ta, from);
        return {clamped(Channel::Al, to) - from};
    }
    SP_ASSERT(tag == Tag::Scale);
    return {axis(Channel::Sx, either(Attr::Dx, Attr::Ds), either(Attr::Tx, Attr::Ts)),
            axis(Channel::Sy, either(Attr::Dy, Attr::Ds), either(Attr::Ty, Attr::Ts))};
}

/// What `v` is the speed of.
inline double distanceOf(Tag tag, Vec change) {
    return tag == Tag::Move ? change.length() : std::max(std::abs(change.x), std::abs(change.y));
}

/// A `spin` whose pivot is at `arm` from the centre, after one that left off at `lastAngle`.
Curve planCircle(const Values& values, Vec arm, double lastAngle, RandomStream& random);

struct FlightPlan {
    /// Its duration is `never` if only its condition can end it.
    Curve curve;
    /// For a flight of no duration: the way to a target that is less than a microsecond off.
    Vec leap;
};

FlightPlan planFlight(const Values& values, Vec position, RandomStream& random);

} // namespace sp
