#pragma once

#include "engine/base/memory.hpp"
#include "engine/base/time.hpp"
#include "engine/language/ids.hpp"

#include <algorithm>
#include <functional>
#include <optional>

namespace sp {

/// When a process ends. Of those that end together, the zero-length ones come first.
class Due {
public:
    constexpr Due() = default;
    constexpr Due(Time end, bool isZeroLength) : key_(2 * end + (isZeroLength ? 0 : 1)) {}

    [[nodiscard]] constexpr Time time() const { return key_ >> 1; }
    constexpr auto operator<=>(const Due&) const = default; // NOLINT(modernize-use-nullptr): misread by clang-tidy 14

private:
    friend class Agenda;
    Time key_ = 2 * never;
};

/// Each object's next process end, handed out in order of time and then of object.
///
/// It is a shallow tree of minima over one entry per object. So it never grows, a cancelled entry leaves nothing
/// behind, and a tick costs only its own events, which are sorted when the tick opens.
class Agenda {
public:
    explicit Agenda(std::size_t objects);

    void set(ObjectId id, Due due) {
        Index object = id;
        if (levels_[0][object] == due.key_)
            return;
        levels_[0][object] = due.key_;
        if (due.key_ <= horizon_) {
            late_.push_back(entry(object));
            std::ranges::push_heap(late_, std::greater{});
            return;
        }
        for (std::size_t level = 1; level < levels_.size(); ++level) {
            object /= fanOut;
            if (levels_[level][object] <= due.key_)
                break;
            levels_[level][object] = due.key_;
        }
    }

    /// Makes everything due up to `time` ready to be taken. All that was due before has been.
    void open(Time time);

    /// The next object with a process to finish, or none.
    ObjectId take() {
        while (next_ < ready_.size() || !late_.empty()) {
            const bool isLate = !late_.empty() && (next_ == ready_.size() || late_.front() < ready_[next_]);
            const Entry first = isLate ? late_.front() : ready_[next_];
            if (isLate) {
                std::ranges::pop_heap(late_, std::greater{});
                late_.pop_back();
            } else {
                ++next_;
            }
            const ObjectId object = objectOf(first);
            if (levels_[0][object] <= horizon_ && entry(object) == first) { // else it was put off since
                levels_[0][object] = Due{}.key_;
                return object;
            }
        }
        return none;
    }

    /// An object that is likely to be taken `turns` from now, or none.
    [[nodiscard]] ObjectId upcoming(std::size_t turns) const {
        return next_ + turns < ready_.size() ? objectOf(ready_[next_ + turns]) : none;
    }

    [[nodiscard]] Time dueTime(ObjectId object) const { return levels_[0][object] >> 1; }
    /// Nothing is due before this.
    [[nodiscard]] Time earliest() const { return levels_.back().front() >> 1; }

    [[nodiscard]] std::size_t bytes() const { return bytesOf(levels_[0], ready_); }

private:
    /// A key, counted from the start of the open tick, and then an object.
    using Entry = std::uint64_t;
    static constexpr Index fanOut = 16;
    static constexpr unsigned objectBits = 32;

    [[nodiscard]] Entry entry(Index object) const {
        return static_cast<Entry>(levels_[0][object] - floor_) << objectBits | object;
    }
    static ObjectId objectOf(Entry entry) { return ObjectId(static_cast<Index>(entry)); }
    Time gather(std::size_t level, Index node);

    /// Level 0 has the objects' keys; a node above is no later than any key under it that is past the horizon.
    std::vector<std::vector<Time>> levels_;
    Time floor_ = 0;
    Time horizon_ = -1;
    std::vector<Entry> ready_;
    std::size_t next_ = 0;
    /// A heap of what fell due after the tick opened.
    std::vector<Entry> late_;
};

} // namespace sp
