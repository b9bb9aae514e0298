#pragma once

#include "engine/base/index_set.hpp"
#include "engine/sim/curve.hpp"
#include "engine/sim/prefetch.hpp"

namespace sp {

/// Every object's pose, as a closed-form function of time, and as it stood at the last two ticks.
///
/// All of an object's even, straight motion is one origin and one rate, so a tick costs it six multiplications
/// whatever it runs. Curves add to that. An object that does not move costs nothing.
class Motion {
public:
    void reserve(std::size_t objects) { tracks_.reserve(objects); }
    /// Adds an object that can have this many curves at once.
    void addObject(Index curves);
    /// Call once all objects are added.
    void seal();

    /// `time` is no earlier than the object's last change.
    [[nodiscard]] double value(Index object, Channel channel, Time time) const {
        const Track& track = tracks_[object];
        double value = track.origin[channel] + track.rate[ordinal(channel)] * track.elapsed(time);
        IndexSet::forEachIn(0, track.runningCurves, [&](Index slot) {
            const Curve& curve = curves_[track.firstCurve + slot];
            if (curve.channel == channel)
                value += curve.offset(std::min(time, track.pausedAt)).x;
            else if (next(curve.channel) == channel)
                value += curve.offset(std::min(time, track.pausedAt)).y;
        });
        return held(channel, value);
    }
    [[nodiscard]] Pose pose(Index object, Time time) const {
        Pose pose = unheld(object, time);
        pose[Channel::Al] = held(Channel::Al, pose.opacity());
        return pose;
    }

    /// Between the last two ticks: 0 is the earlier, 1 the later.
    [[nodiscard]] Pose blended(Index object, double k) const {
        const Pose& from = poses_[1 - later_][object];
        Pose pose = poses_[later_][object];
        for (std::size_t i = 0; i < channelCount; ++i)
            pose.values[i] += (from.values[i] - pose.values[i]) * (1 - k);
        pose[Channel::Al] = held(Channel::Al, pose.opacity());
        return pose;
    }

    /// Changes a value in no time. Running processes carry on from there.
    void jump(Index object, Channel channel, double value, Time now);

    /// Starts even motion, at `rate` per microsecond.
    void glide(Index object, Channel channel, double rate, Time now) {
        Track& track = rebase(object, now);
        track.rate[ordinal(channel)] = rate;
        track.gliding.add(channel);
        if (track.pausedAt == never)
            moving_.add(object);
    }

    void stopGlide(Index object, Channel channel, Time now) {
        if (!tracks_[object].gliding.has(channel))
            return;
        Track& track = rebase(object, now);
        track.rate[ordinal(channel)] = 0;
        track.origin[channel] = held(channel, denoised(track.origin[channel]));
        track.gliding.remove(channel);
        noteStop(object);
    }

    /// `slot` is one of the object's own, below the number that it was added with.
    void startCurve(Index object, Index slot, const Curve& curve);
    void stopCurve(Index object, Index slot, Time now);
    /// The curve running in that slot, if any.
    [[nodiscard]] const Curve* curve(Index object, Index slot) const {
        const Track& track = tracks_[object];
        return (track.runningCurves & (1U << slot)) != 0 ? &curves_[track.firstCurve + slot] : nullptr;
    }
    /// Where the object's last spin left off, in degrees.
    [[nodiscard]] double spinAngle(Index object) const { return tracks_[object].spinAngle; }

    void pause(Index object, Time now);
    void resume(Index object, Time now);

    /// Writes down the poses at the end of a tick.
    void record(Time now);
    /// Whether anything moves, or has been moved since the last tick was recorded.
    [[nodiscard]] bool isActive() const { return !moving_.empty() || !touched_.empty(); }
    /// Whether any pose differs between the last two ticks, or will at the next.
    [[nodiscard]] bool isUnsettled() const { return isActive() || !touchedBefore_.empty(); }

    void prefetch(Index object) const { prefetchBytes(&tracks_[object], sizeof(Track)); }
    /// Reads what prefetch() brings.
    void prefetchCurves(Index object, Index count) const {
        prefetchBytes(curves_.data() + tracks_[object].firstCurve, count * sizeof(Curve));
    }

private:
    struct alignas(64) Track {
        Pose origin;
        std::array<double, channelCount> rate{};
        Time since = 0;
        Time pausedAt = never;
        double spinAngle = 0;
        Index firstCurve = 0;
        std::uint8_t runningCurves = 0;
        Channels gliding;
        /// Changed in no time during this tick, and so not to be blended.
        Channels jumped;

        [[nodiscard]] double elapsed(Time time) const { return static_cast<double>(std::min(time, pausedAt) - since); }

        [[nodiscard]] Pose after(double elapsed) const {
            Pose pose;
            for (std::size_t i = 0; i < channelCount; ++i)
                pose.values[i] = origin.values[i] + rate[i] * elapsed;
            return pose;
        }
    };

    /// Moves the track's origin up to `now`, so that it can be changed from there on.
    Track& rebase(Index object, Time now) {
        Track& track = tracks_[object];
        now = std::min(now, track.pausedAt);
        if (track.since != now) {
            track.origin = track.after(static_cast<double>(now - track.since));
            track.since = now;
        }
        return track;
    }

    void noteStop(Index object) {
        if (tracks_[object].gliding.empty() && tracks_[object].runningCurves == 0) {
            moving_.remove(object);
            touched_.add(object);
        }
    }

    [[nodiscard]] Pose unheld(Index object, Time time) const {
        const Track& track = tracks_[object];
        Pose pose = track.after(track.elapsed(time));
        IndexSet::forEachIn(0, track.runningCurves, [&](Index slot) {
            const Curve& curve = curves_[track.firstCurve + slot];
            curve.addTo(pose, curve.offset(std::min(time, track.pausedAt)));
        });
        return pose;
    }

    void addCurves(std::vector<Pose>& poses, Time now) const;

    std::vector<Track> tracks_;
    std::vector<Curve> curves_;
    std::array<std::vector<Pose>, 2> poses_;
    std::size_t later_ = 0;

    IndexSet moving_;
    IndexSet movingCurves_;
    /// Objects that stopped or were moved in this tick, or in the one before: each buffer has to catch up.
    IndexSet touched_;
    IndexSet touchedBefore_;
    IndexSet jumped_;
};

} // namespace sp
