#include "engine/sim/motion.hpp"

#include <utility>

namespace sp {

void Motion::addObject(Index curves) {
    tracks_.emplace_back().firstCurve = nextIndex(curves_);
    curves_.resize(curves_.size() + curves);
}

void Motion::seal() {
    for (std::vector<Pose>& poses : poses_)
        poses.resize(tracks_.size());
    moving_ = touched_ = touchedBefore_ = jumped_ = IndexSet(tracks_.size());
    movingCurves_ = IndexSet(curves_.size());
}

void Motion::jump(Index object, Channel channel, double value, Time now) {
    Track& track = rebase(object, now);
    const double old = track.runningCurves == 0 ? track.origin[channel] : unheld(object, now)[channel];
    value = held(channel, value);
    if (value == old)
        return;
    track.origin[channel] = value - (old - track.origin[channel]);
    touched_.add(object);
    if (std::abs(value - old) > 1e-9) { // a snap onto the circle that it is already on is no teleport
        track.jumped.add(channel);
        jumped_.add(object);
    }
}

void Motion::startCurve(Index object, Index slot, const Curve& curve) {
    Track& track = tracks_[object];
    Curve& started = curves_[track.firstCurve + slot] = curve;
    started.object = object;
    if (curve.shape == Curve::Shape::Circle) // its offsets are from the centre, not from where it starts
        started.addTo(track.origin, curve.offsetAtProgress(0) * -1);
    track.runningCurves |= static_cast<std::uint8_t>(1U << slot);
    if (track.pausedAt == never) {
        moving_.add(object);
        movingCurves_.add(track.firstCurve + slot);
    }
}

void Motion::stopCurve(Index object, Index slot, Time now) {
    Track& track = rebase(object, now);
    const Curve& curve = curves_[track.firstCurve + slot];
    curve.addTo(track.origin, curve.offset(track.since));
    for (const Channel channel : {curve.channel, next(curve.channel)})
        track.origin[channel] = denoised(track.origin[channel]);
    if (next(curve.channel) == Channel::Al)
        track.origin[Channel::Al] = held(Channel::Al, track.origin.opacity());
    if (curve.shape == Curve::Shape::Circle)
        track.spinAngle = curve.angle(curve.progress(track.since));
    track.runningCurves &= static_cast<std::uint8_t>(~(1U << slot));
    movingCurves_.remove(track.firstCurve + slot);
    noteStop(object);
}

void Motion::pause(Index object, Time now) {
    Track& track = rebase(object, now);
    track.pausedAt = now;
    moving_.remove(object);
    touched_.add(object);
    IndexSet::forEachIn(0, track.runningCurves, [&](Index slot) { movingCurves_.remove(track.firstCurve + slot); });
}

void Motion::resume(Index object, Time now) {
    Track& track = tracks_[object];
    IndexSet::forEachIn(0, track.runningCurves, [&](Index slot) {
        curves_[track.firstCurve + slot].start += now - track.pausedAt;
        movingCurves_.add(track.firstCurve + slot);
    });
    track.since = now;
    track.pausedAt = never;
    if (!track.gliding.empty() || track.runningCurves != 0)
        moving_.add(object);
}

void Motion::record(Time now) {
    if (!isUnsettled())
        return;
    later_ = 1 - later_;
    std::vector<Pose>& poses = poses_[later_];

    moving_.forEach([tracks = tracks_.data(), out = poses.data(), now](Index object) {
        out[object] = tracks[object].after(static_cast<double>(now - tracks[object].since));
    });
    addCurves(poses, now);

    if (!touched_.empty() || !touchedBefore_.empty()) {
        for (std::size_t word = 0; word < moving_.words().size(); ++word) {
            const IndexSet::Word still =
                (touched_.words()[word] | touchedBefore_.words()[word]) & ~moving_.words()[word];
            IndexSet::forEachIn(word, still, [&](Index object) { poses[object] = unheld(object, now); });
        }
        std::swap(touched_, touchedBefore_);
        touched_.clear();
    }

    jumped_.forEach([&](Index object) {
        for (const Channel channel : std::exchange(tracks_[object].jumped, {}))
            poses_[1 - later_][object][channel] = poses[object][channel];
    });
    jumped_.clear();
}

void Motion::addCurves(std::vector<Pose>& poses, Time now) const {
    // An object's lists often share their timing and easing, and then their progress too.
    struct {
        Time start = never;
        Time duration = 0;
        const Easing* easing = nullptr;
        double progress = 0;
    } last;
    movingCurves_.forEach([&, curves = curves_.data(), out = poses.data()](Index index) {
        const Curve& curve = curves[index];
        if (curve.shape == Curve::Shape::Flight)
            return curve.addTo(out[curve.object], curve.offset(now));
        if (last.start != curve.start || last.duration != curve.duration || last.easing != curve.easing)
            last = {curve.start, curve.duration, curve.easing, curve.progress(now)};
        curve.addTo(out[curve.object], curve.offsetAtProgress(last.progress));
    });
}

} // namespace sp
