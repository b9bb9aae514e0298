#pragma once

#include "engine/math/trend.hpp"
#include "engine/scene/scene.hpp"
#include "engine/sim/state/change_log.hpp"
#include "engine/sim/state/clocks.hpp"
#include "engine/sim/state/curve.hpp"

namespace sp {

/// Every object's pose, as a closed-form function of time, and as it stood at the last two ticks.
///
/// All of an object's even, straight motion is one origin and one rate, so a tick costs it six multiplications
/// whatever it runs. Curves add to that. An object that does not move costs nothing.
///
/// Times are on the object's own clock, and are no earlier than its last change.
class Motion {
public:
    /// How an object's clock runs.
    enum class Pace : std::uint8_t { Scene, Own, Stopped };

    /// A tick of a large scene is as quick as these can be read from memory, so they hold nothing that is seldom used.
    struct alignas(16) Track {
        Pose origin;
        std::array<double, channelCount> rate{};
        Time since = 0;
        Index firstCurve = 0;
        /// A bit for each of its slots that has a curve running.
        std::uint8_t runningCurves = 0;
        Channels linear;
        /// Changed in no time during this tick, and so not to be blended.
        Channels jumped;
        Pace pace = Pace::Scene;

        [[nodiscard]] bool hasMotion() const { return !linear.empty() || runningCurves != 0; }
        [[nodiscard]] Pose at(Time time) const {
            const auto elapsed = static_cast<double>(time - since);
            Pose pose;
            for (std::size_t i = 0; i < channelCount; ++i)
                pose.values[i] = origin.values[i] + rate[i] * elapsed;
            return pose;
        }
        /// With its curves, whose slots start at `curves`. The opacity may be outside 0..1.
        [[nodiscard]] Pose at(Time time, const Curve* curves) const {
            Pose pose = at(time);
            forEachBit(runningCurves, [&](Index slot) { curves[slot].addTo(pose, curves[slot].offset(time)); });
            return pose;
        }
    };

    /// One object's motion, taken out of its world.
    struct Saved {
        Track track;
        std::vector<Curve> curves;
        double spinAngle = 0;
    };

    struct Sample {
        double value;
        bool isMoving;
    };

    explicit Motion(const Scene& scene);

    [[nodiscard]] bool hasCurves(ObjectId object) const { return tracks_[object].runningCurves != 0; }
    [[nodiscard]] Sample sample(ObjectId object, Channel channel, Time time) const {
        const Track& track = tracks_[object];
        Sample sample{track.origin[channel] + track.rate[ordinal(channel)] * static_cast<double>(time - track.since),
                      track.linear.has(channel)};
        if (track.runningCurves != 0)
            sample = withCurves(sample, track, channel, time);
        return {clamped(channel, sample.value), sample.isMoving && track.pace != Pace::Stopped};
    }
    [[nodiscard]] double value(ObjectId object, Channel channel, Time time) const {
        return sample(object, channel, time).value;
    }
    /// Its opacity may be outside 0..1.
    [[nodiscard]] Pose unclamped(ObjectId object, Time time) const {
        return tracks_[object].at(time, curves_.data() + tracks_[object].firstCurve);
    }
    [[nodiscard]] Pose pose(ObjectId object, Time time) const { return clamped(unclamped(object, time)); }
    [[nodiscard]] Channels movingChannels(ObjectId object) const;
    /// How a channel will change from `time` on; nothing unless that is by even motion and flights alone.
    [[nodiscard]] std::optional<Trend> trend(ObjectId object, Channel channel, Time time) const;

    /// Between the last two ticks: 0 is the earlier, 1 the later.
    [[nodiscard]] Pose blended(ObjectId object, double k) const {
        const Pose& from = poses_[1 - later_][object];
        Pose pose = poses_[later_][object];
        for (std::size_t i = 0; i < channelCount; ++i)
            pose.values[i] += (from.values[i] - pose.values[i]) * (1 - k);
        return clamped(pose);
    }
    /// How far the object has come since the last tick to be at `position`, leaving out an axis that has jumped.
    [[nodiscard]] Vec pathTo(ObjectId object, Vec position) const;

    /// Changes a value in no time. Running processes carry on from there.
    void jump(ObjectId object, Channel channel, double value, Time now);
    /// The same for a live value, which tells its readers of the change itself.
    void place(ObjectId object, Channel channel, double value, Time now, Change change) {
        Track& track = tracks_[object];
        if (track.runningCurves != 0 || track.linear.has(channel) || change == Change::Sudden) {
            displace(object, channel, value, now, change);
        } else if (value = clamped(channel, value); value != track.origin[channel]) {
            track.origin[channel] = value;
            touched_.add(object);
        }
    }

    /// Starts even motion, at `rate` per microsecond.
    void startLinear(ObjectId object, Channel channel, double rate, Time now) {
        Track& track = rebase(object, now);
        track.rate[ordinal(channel)] = rate;
        track.linear.add(channel);
        noteStart(object);
    }

    void stopLinear(ObjectId object, Channels channels, Time now) {
        channels = channels & tracks_[object].linear;
        if (channels.empty())
            return;
        Track& track = rebase(object, now);
        for (const Channel channel : channels) {
            track.rate[ordinal(channel)] = 0;
            track.origin[channel] = clamped(channel, denoised(track.origin[channel]));
        }
        track.linear = track.linear - channels;
        noteStop(object);
    }

    /// An object has a slot for each of its curved lists.
    void startCurve(ObjectId object, Index slot, const Curve& curve);
    void stopCurve(ObjectId object, Index slot, Time now);
    /// The curve running in that slot, if any.
    [[nodiscard]] const Curve* curve(ObjectId object, Index slot) const {
        const Track& track = tracks_[object];
        return (track.runningCurves & (1U << slot)) != 0 ? &curves_[track.firstCurve + slot] : nullptr;
    }
    /// Where the object's last spin left off, in degrees.
    [[nodiscard]] double spinAngle(ObjectId object) const { return spinAngles_[object]; }

    /// Moves all of its path, the last two ticks' poses included.
    void shift(ObjectId object, Vec by);
    void setPace(ObjectId object, Pace pace, Time now);

    /// Writes down the poses at the end of a tick, whose time is the scene's.
    void record(Time tick, const Clocks& clocks);
    /// Whether anything moves, or has been moved since the last tick was recorded.
    [[nodiscard]] bool isActive() const { return !moving_.empty() || !movingApart_.empty() || !touched_.empty(); }
    /// Whether any pose differs between the last two ticks, or will at the next.
    [[nodiscard]] bool isUnsettled() const { return isActive() || !touchedBefore_.empty(); }
    /// Counts the changes made in no time.
    [[nodiscard]] std::uint64_t jumps() const { return jumps_; }

    [[nodiscard]] Saved save(ObjectId object, Index curves) const;
    void restore(ObjectId object, const Saved& saved, Pace pace);

    /// A track may lie across three cache lines.
    void prefetch(ObjectId object) const { prefetchBytes(&tracks_[object], 3 * cacheLine); }
    /// Reads what prefetch() brings.
    void prefetchCurves(ObjectId object, Index count) const {
        prefetchBytes(curves_.data() + tracks_[object].firstCurve, count * sizeof(Curve));
    }
    [[nodiscard]] std::size_t bytes() const { return bytesOf(tracks_, curves_, spinAngles_, poses_[0], poses_[1]); }

    /// By object: it has jumped, or a motion of it has started or stopped.
    ChangeLog changes;

private:
    template <class Visit>
    void forEachCurve(const Track& track, Visit visit) const {
        forEachBit(track.runningCurves, [&](Index slot) { visit(curves_[track.firstCurve + slot]); });
    }

    /// Moves the track's origin up to `now`, so that it can be changed from there on.
    Track& rebase(ObjectId object, Time now) {
        Track& track = tracks_[object];
        if (track.since != now) {
            track.origin = track.at(now);
            track.since = now;
        }
        return track;
    }

    void noteStart(ObjectId object) {
        if (tracks_[object].pace == Pace::Scene)
            moving_.add(object);
        else if (tracks_[object].pace == Pace::Own)
            movingApart_.add(object);
        changes.note(object, Change::Gradual);
    }

    void noteStop(ObjectId object) {
        const Track& track = tracks_[object];
        if (!track.hasMotion()) {
            (track.pace == Pace::Scene ? moving_ : movingApart_).remove(object);
            touched_.add(object);
        }
        changes.note(object, Change::Gradual);
    }

    /// Puts the object in the sets that its motion and its pace call for.
    void enlist(ObjectId object);
    [[nodiscard]] Sample withCurves(Sample even, const Track& track, Channel channel, Time time) const;
    /// False if it was there already.
    bool displace(ObjectId object, Channel channel, double value, Time now, Change change);
    void addCurves(std::vector<Pose>& poses, Time now) const;

    Table<ObjectId, Track> tracks_;
    std::vector<Curve> curves_;
    Table<ObjectId, double> spinAngles_;
    std::array<std::vector<Pose>, 2> poses_;
    std::size_t later_ = 0;

    /// Those that move by the scene's clock, and their curves: the loops that a tick spends most of its time in.
    IndexSet<ObjectId> moving_;
    IndexSet<> movingCurves_;
    /// Those that move by a clock of their own.
    IndexSet<ObjectId> movingApart_;
    /// Objects that stopped or were moved in this tick, or in the one before: each buffer has to catch up.
    IndexSet<ObjectId> touched_;
    IndexSet<ObjectId> touchedBefore_;
    IndexSet<ObjectId> jumped_;
    std::uint64_t jumps_ = 0;
};

} // namespace sp
