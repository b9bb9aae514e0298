#include "engine/sim/state/animation.hpp"

#include "engine/base/text.hpp"

#include <algorithm>

namespace sp {
namespace {

void requireWithin(std::string_view property, Index index, Index count, const Resource& resource) {
    if (index >= count)
        throw expr::Error(std::string(property) + " is " + std::to_string(index) + ", outside the sheet " +
                          quote(resource.id) + ", where it must be from 0 to " + std::to_string(count - 1));
}

} // namespace

void Animation::change(const Scene& scene, const AnimationChange& change, Time now) {
    Animation next = change.sheet ? Animation{} : *this;
    next.sheet = change.sheet.value_or(sheet);
    const Sheet* const target = next.sheet == none ? nullptr : &scene.sheet(next.sheet);
    if (change.sheet && target != nullptr) {
        next.columns_ = target->columns;
        next.last_.column = target->columns - 1;
        next.clip_ = target->clips ? &target->clips->all() : nullptr;
        next.frameTime_ = next.clip_ != nullptr && !next.clip_->starts.empty() ? 0 : target->frameTime;
    }
    const bool hasFrames = target != nullptr && !target->isPlaceholder();
    next.chooseCells(hasFrames ? target : nullptr, change);

    if (hasFrames) {
        const Resource& resource = scene.resources[next.sheet];
        if (change.frame) {
            next.clip_ = target->clips ? target->clips->find(*change.frame) : nullptr;
            if (next.clip_ == nullptr)
                throw expr::Error(target->whyNoFrame(resource.id, *change.frame));
            next.first_.column = 0;
            next.last_.column = nextIndex(next.clip_->frames) - 1;
        }
        next.requireCellsIn(resource, *target);
    }
    next.frameTime_ = change.frameTime.value_or(next.frameTime_);
    next.loops_ = change.loops.value_or(next.loops_);
    next.since = now;
    *this = next;
}

Animation Animation::withSettings(const Scene& scene, const AnimationChange& settings, Time since) {
    Animation made;
    made.change(scene, {settings.sheet, settings.frame, {}, {}, {}, {}, settings.frameTime, settings.loops}, since);
    if (made.sheet == none || scene.sheet(made.sheet).isPlaceholder())
        return made;
    made.first_ = {settings.row.value_or(0), settings.firstColumn.value_or(0)};
    made.last_ = {settings.lastRow.value_or(0), settings.lastColumn.value_or(0)};
    made.requireCellsIn(scene.resources[made.sheet], scene.sheet(made.sheet));
    return made;
}

AnimationChange Animation::settings() const {
    AnimationChange settings{sheet, {}, first_.row, last_.row, first_.column, last_.column, {}, loops_};
    if (clip_ != nullptr && !clip_->name.empty())
        settings.frame = clip_->name;
    if (frameTime_ > 0)
        settings.frameTime = frameTime_;
    return settings;
}

void Animation::requireCellsIn(const Resource& resource, const Sheet& target) const {
    const Index columns = clip_ != nullptr ? nextIndex(clip_->frames) : target.columns;
    requireWithin("r", first_.row, target.rows, resource);
    requireWithin("r2", last_.row, target.rows, resource);
    requireWithin("c1", first_.column, columns, resource);
    requireWithin("c2", last_.column, columns, resource);
}

/// `target` is null if there are no frames to run through, as in a placeholder.
void Animation::chooseCells(const Sheet* target, const AnimationChange& change) {
    if (change.row)
        first_.row = last_.row = *change.row;
    if (target != nullptr && target->clips && clip_ != &target->clips->all() &&
        (change.firstColumn || change.lastColumn)) { // columns count the whole sheet, not the last `frame`
        first_.column = clip_->frames.front();
        clip_ = &target->clips->all();
    }
    if (change.firstColumn)
        first_.column = last_.column = *change.firstColumn;
    if (change.lastRow && target != nullptr && !target->clips) {
        const bool isBackwards = *change.lastRow < first_.row;
        first_.column = change.firstColumn.value_or(isBackwards ? columns_ - 1 : 0);
        last_.column = isBackwards ? 0 : columns_ - 1;
    }
    if (change.lastRow && target != nullptr)
        last_.row = *change.lastRow;
    else if (change.firstColumn && !change.lastColumn)
        last_.row = first_.row;
    if (change.lastColumn)
        last_.column = *change.lastColumn;
}

Animation::Step Animation::stepAt(Time time) const {
    if (isStill())
        return {0, never};
    const Time first = positionOf(first_);
    const Time last = positionOf(last_);
    const Time count = 1 + std::abs(last - first);
    const Time elapsed = std::max<Time>(time - since, 0);
    if (frameTime_ > 0) {
        const Time passed = elapsed / frameTime_;
        if (!loops_ && passed >= count - 1)
            return {static_cast<Index>(count - 1), never};
        return {static_cast<Index>(passed % count), since + (passed + 1) * frameTime_};
    }

    // From the start of the first frame, whichever way they run, to the start of a step.
    const Time* const starts = clip_->starts.data();
    const auto startOf = [&](Time step) {
        return first < last ? starts[first + step] - starts[first] : starts[first + 1] - starts[first + 1 - step];
    };
    if (!loops_ && elapsed >= startOf(count - 1))
        return {static_cast<Index>(count - 1), never};
    const Time phase = elapsed % startOf(count);
    const Time instant = first < last ? starts[first] + phase : starts[first + 1] - 1 - phase;
    const Time position = std::ranges::upper_bound(clip_->starts, instant) - clip_->starts.begin() - 1;
    const Time step = std::abs(position - first);
    return {static_cast<Index>(step), since + elapsed - phase + startOf(step + 1)};
}

Cell Animation::cellOfStep(Index step) const {
    const bool isForwards = positionOf(first_) < positionOf(last_);
    if (first_.row == last_.row) {
        const Index column = isForwards ? first_.column + step : first_.column - step;
        return {first_.row, clip_ != nullptr ? clip_->frames[column] : column};
    }
    const Time position = positionOf(first_) + (isForwards ? Time{step} : -Time{step});
    return {static_cast<Index>(position / columns_), static_cast<Index>(position % columns_)};
}

} // namespace sp
