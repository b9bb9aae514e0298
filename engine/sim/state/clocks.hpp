#pragma once

#include "engine/base/index_set.hpp"
#include "engine/base/memory.hpp"
#include "engine/base/time.hpp"
#include "engine/language/ids.hpp"

#include <optional>

namespace sp {

/// Each object's own time, which its processes, its sprite and its `t` go by. It is the scene's time until the object
/// is paused, given a `speed`, or kept through a change of scene; only those objects cost anything here.
class Clocks {
public:
    /// A clock that has run at one rate from some time of the scene, when it had some reading.
    struct Setting {
        Time since = 0;
        Time readingThen = 0;
        double rate = 1;
    };

    explicit Clocks(std::size_t objects) : objects_(objects), apart_(objects) {}

    [[nodiscard]] bool runsApart(ObjectId object) const { return !apart_.empty() && apart_.has(object); }
    [[nodiscard]] double rate(ObjectId object) const { return runsApart(object) ? clocks_[object].rate : 1; }

    /// Nothing while the object goes by the scene's time.
    [[nodiscard]] std::optional<Setting> setting(ObjectId object) const {
        return runsApart(object) ? std::optional<Setting>(clocks_[object]) : std::nullopt;
    }

    /// What the object's clock reads at a time of the scene.
    [[nodiscard]] Time local(ObjectId object, Time time) const {
        return runsApart(object) ? clocks_[object].read(time) : time;
    }
    /// The first time of the scene, from `now` on, at which it reads `reading` or more; `never` if it will not.
    [[nodiscard]] Time sceneTime(ObjectId object, Time reading, Time now) const {
        return runsApart(object) ? clocks_[object].reach(reading, now) : reading;
    }

    /// From `now` on it runs at `rate`, starting from `reading`.
    void set(ObjectId object, Time now, Time reading, double rate);

    /// A fast clock skips readings. This makes it read exactly a process's end at the instant when that is handled, so
    /// that the process ends on its target and loops do not drift.
    void pin(ObjectId object, Time now, Time reading) {
        if (runsApart(object)) {
            clocks_[object].pinnedAt = now;
            clocks_[object].pinnedReading = reading;
        }
    }

    /// Counts the changes of rate.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    [[nodiscard]] std::size_t bytes() const { return bytesOf(clocks_); }

private:
    struct Clock : Setting {
        /// A frame may show a moment just before the last change.
        double rateBefore = 1;
        Time pinnedAt = never;
        Time pinnedReading = 0;

        [[nodiscard]] Time read(Time time) const;
        [[nodiscard]] Time reach(Time reading, Time now) const;
    };

    std::size_t objects_;
    IndexSet<ObjectId> apart_;
    /// Empty until one runs apart.
    Table<ObjectId, Clock> clocks_;
    std::uint64_t revision_ = 0;
};

} // namespace sp
