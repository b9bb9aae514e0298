#pragma once

#include "engine/scene/scene.hpp"

#include <optional>

namespace sp {

/// The picture properties that one `obj`, `init` or `draw` gives.
struct AnimationChange {
    /// `res`
    std::optional<ResourceId> sheet{};
    /// `frame`
    std::optional<std::string_view> frame{};
    /// `r` and `r2`
    std::optional<Index> row{};
    std::optional<Index> lastRow{};
    /// `c1` and `c2`
    std::optional<Index> firstColumn{};
    std::optional<Index> lastColumn{};
    /// `ft`
    std::optional<Time> frameTime{};
    /// `loop`
    std::optional<bool> loops{};
};

/// Which frames of which sheet an object shows, as a function of its clock.
class Animation {
public:
    ResourceId sheet = none;
    /// When it started, by the object's clock.
    Time since = 0;

    /// Applies the change and starts again at `now`. Throws expr::Error, and stays as it was, if the sheet has no such
    /// frame.
    void change(const Scene& scene, const AnimationChange& change, Time now);

    /// The animation whose settings() these were. Throws expr::Error if the sheet no longer has those frames.
    static Animation withSettings(const Scene& scene, const AnimationChange& settings, Time since);

    /// Its properties as they stand. There is no frame time while the file's own durations hold.
    [[nodiscard]] AnimationChange settings() const;
    [[nodiscard]] bool isStill() const { return first_ == last_; }
    /// Its frames may differ in size, so the object's default size has to follow them.
    [[nodiscard]] bool changesSize() const { return clip_ != nullptr && clip_->isUneven && !isStill(); }

    [[nodiscard]] Cell cellAt(Time time) const {
        return isStill() && clip_ == nullptr ? first_ : cellOfStep(stepAt(time).index);
    }
    /// When the next frame after the one at `time` starts, or `never`.
    [[nodiscard]] Time nextChange(Time time) const { return stepAt(time).end; }

private:
    struct Step {
        /// How many frames on from the first.
        Index index;
        Time end;
    };

    void requireCellsIn(const Resource& resource, const Sheet& target) const;
    void chooseCells(const Sheet* target, const AnimationChange& change);
    [[nodiscard]] Step stepAt(Time time) const;
    [[nodiscard]] Cell cellOfStep(Index step) const;
    [[nodiscard]] Time positionOf(Cell cell) const { return Time{cell.row} * columns_ + cell.column; }

    /// Null for a grid. Otherwise the columns of first_ and last_ count the clip's frames rather than the sheet's.
    const Clip* clip_ = nullptr;
    /// 0 while the clip's own durations hold.
    Time frameTime_ = Sheet::usualFrameTime;
    Cell first_;
    Cell last_;
    Index columns_ = 1;
    bool loops_ = true;
};

} // namespace sp
