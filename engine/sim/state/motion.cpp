#include "engine/sim/state/motion.hpp"

#include <utility>

namespace sp {

Motion::Motion(const Scene& scene) : tracks_(scene.objects.size()), spinAngles_(tracks_.size()) {
    Index curves = 0;
    for (const ObjectId object : scene.objects.ids()) {
        tracks_[object].firstCurve = curves;
        curves += scene.kindOf(object).curvedLists.size();
    }
    curves_.resize(curves);
    for (std::vector<Pose>& poses : poses_)
        poses.resize(tracks_.size());
    moving_ = movingApart_ = touched_ = touchedBefore_ = jumped_ = IndexSet<ObjectId>(tracks_.size());
    movingCurves_ = IndexSet<>(curves);
}

Channels Motion::movingChannels(ObjectId object) const {
    const Track& track = tracks_[object];
    Channels channels = track.linear;
    forEachCurve(track, [&](const Curve& curve) { channels.add({curve.channel, next(curve.channel)}); });
    return track.pace == Pace::Stopped ? Channels{} : channels;
}

Motion::Sample Motion::withCurves(Sample even, const Track& track, Channel channel, Time time) const {
    forEachCurve(track, [&](const Curve& curve) {
        if (curve.channel != channel && next(curve.channel) != channel)
            return;
        const Vec offset = curve.offset(time);
        even = {even.value + (curve.channel == channel ? offset.x : offset.y), true};
    });
    return even;
}

std::optional<Trend> Motion::trend(ObjectId object, Channel channel, Time time) const {
    const Track& track = tracks_[object];
    const Sample now = sample(object, channel, time);
    if (!now.isMoving)
        return now.value;
    Trend trend{now.value, track.rate[ordinal(channel)]};
    bool isKnown = true;
    forEachCurve(track, [&](const Curve& curve) {
        if (curve.channel != channel && next(curve.channel) != channel)
            return;
        isKnown = isKnown && curve.shape == Curve::Shape::Flight;
        const auto along = [&](Vec vector) { return curve.channel == channel ? vector.x : vector.y; };
        trend.slope += along(curve.first) + 2 * along(curve.second) * static_cast<double>(time - curve.start);
        trend.bend += along(curve.second);
    });
    return isKnown ? std::optional(trend) : std::nullopt;
}

Vec Motion::pathTo(ObjectId object, Vec position) const {
    const Vec path = position - poses_[later_][object].position();
    const Channels jumped = tracks_[object].jumped;
    return {jumped.has(Channel::X) ? 0 : path.x, jumped.has(Channel::Y) ? 0 : path.y};
}

void Motion::jump(ObjectId object, Channel channel, double value, Time now) {
    if (!displace(object, channel, value, now, Change::Sudden))
        return;
    ++jumps_;
    changes.note(object, tracks_[object].jumped.has(channel) ? Change::Sudden : Change::Gradual);
}

bool Motion::displace(ObjectId object, Channel channel, double value, Time now, Change change) {
    Track& track = rebase(object, now);
    const double old = track.runningCurves == 0 ? track.origin[channel] : unclamped(object, now)[channel];
    value = clamped(channel, value);
    if (value == old)
        return false;
    track.origin[channel] = value - (old - track.origin[channel]);
    touched_.add(object);
    // A snap onto the circle that it is already on is no teleport.
    if (change == Change::Sudden && std::abs(value - old) > 1e-9) {
        track.jumped.add(channel);
        jumped_.add(object);
    }
    return true;
}

void Motion::startCurve(ObjectId object, Index slot, const Curve& curve) {
    Track& track = tracks_[object];
    Curve& started = curves_[track.firstCurve + slot] = curve;
    started.object = object;
    if (curve.shape == Curve::Shape::Circle) // its offsets are from the centre, not from where it starts
        started.addTo(track.origin, curve.offsetAtProgress(0) * -1);
    track.runningCurves |= static_cast<std::uint8_t>(1U << slot);
    if (track.pace == Pace::Scene)
        movingCurves_.add(track.firstCurve + slot);
    noteStart(object);
}

void Motion::stopCurve(ObjectId object, Index slot, Time now) {
    Track& track = rebase(object, now);
    const Curve& curve = curves_[track.firstCurve + slot];
    curve.addTo(track.origin, curve.offset(track.since));
    for (const Channel channel : {curve.channel, next(curve.channel)})
        track.origin[channel] = denoised(track.origin[channel]);
    if (next(curve.channel) == Channel::Al)
        track.origin[Channel::Al] = clamped(Channel::Al, track.origin.opacity());
    if (curve.shape == Curve::Shape::Circle)
        spinAngles_[object] = curve.angle(curve.progress(track.since));
    track.runningCurves &= static_cast<std::uint8_t>(~(1U << slot));
    movingCurves_.remove(track.firstCurve + slot);
    noteStop(object);
}

void Motion::shift(ObjectId object, Vec by) {
    for (Pose* const pose : {&tracks_[object].origin, &poses_[0][object], &poses_[1][object]}) {
        (*pose)[Channel::X] += by.x;
        (*pose)[Channel::Y] += by.y;
    }
}

void Motion::setPace(ObjectId object, Pace pace, Time now) {
    rebase(object, now).pace = pace;
    enlist(object);
    changes.note(object, Change::Gradual);
}

void Motion::enlist(ObjectId object) {
    const Track& track = tracks_[object];
    const Pace pace = track.pace;
    const bool hasMotion = track.hasMotion();
    moving_.set(object, hasMotion && pace == Pace::Scene);
    movingApart_.set(object, hasMotion && pace == Pace::Own);
    forEachBit(track.runningCurves,
               [&](Index slot) { movingCurves_.set(track.firstCurve + slot, pace == Pace::Scene); });
    touched_.add(object);
}

Motion::Saved Motion::save(ObjectId object, Index curves) const {
    const std::span<const Curve> own = Range{tracks_[object].firstCurve, curves}.of(curves_);
    return {tracks_[object], {own.begin(), own.end()}, spinAngles_[object]};
}

void Motion::restore(ObjectId object, const Saved& saved, Pace pace) {
    Track& track = tracks_[object];
    const Index firstCurve = track.firstCurve;
    track = saved.track;
    track.firstCurve = firstCurve;
    std::ranges::copy(saved.curves, curves_.begin() + track.firstCurve);
    spinAngles_[object] = saved.spinAngle;
    track.pace = pace;
    for (std::size_t channel = 0; channel < channelCount; ++channel)
        track.jumped.add(static_cast<Channel>(channel));
    jumped_.add(object);
    enlist(object);
}

void Motion::record(Time tick, const Clocks& clocks) {
    if (!isUnsettled())
        return;
    later_ = 1 - later_;
    std::vector<Pose>& poses = poses_[later_];

    moving_.forEachRun([tracks = tracks_.data(), size = tracks_.size(), out = poses.data(), tick](std::size_t first,
                                                                                                  std::size_t count) {
        // This loop waits on memory. The longer the run, the likelier it is that the objects after it move too.
        const std::size_t ahead = std::min(count / 2, size - (first + count));
        for (std::size_t object = first; object < first + count; ++object) {
            prefetchBytes(tracks + object + ahead, sizeof(Track));
            prefetchBytes(out + object + ahead, sizeof(Pose));
            out[object] = tracks[object].at(tick);
        }
    });
    addCurves(poses, tick);

    const auto write = [&, tracks = tracks_.data(), out = poses.data()](ObjectId object) {
        if (tracks[object].hasMotion())
            out[object] = unclamped(object, clocks.local(object, tick));
        else
            out[object] = tracks[object].origin;
    };
    movingApart_.forEach(write);
    if (!touched_.empty() || !touchedBefore_.empty()) {
        IndexSet<ObjectId>::forEachInEither(touched_, touchedBefore_, moving_, write);
        std::swap(touched_, touchedBefore_);
        touched_.clear();
    }

    jumped_.forEach([&](ObjectId object) {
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
    movingCurves_.forEachRun([&, out = poses.data()](std::size_t first, std::size_t count) {
        for (const Curve& curve : std::span(curves_).subspan(first, count)) {
            if (curve.shape == Curve::Shape::Flight) {
                curve.addTo(out[curve.object], curve.offset(now));
                continue;
            }
            if (last.start != curve.start || last.duration != curve.duration || last.easing != curve.easing)
                last = {curve.start, curve.duration, curve.easing, curve.progress(now)};
            curve.addTo(out[curve.object], curve.offsetAtProgress(last.progress));
        }
    });
}

} // namespace sp
