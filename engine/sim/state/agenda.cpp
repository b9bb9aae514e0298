#include "engine/sim/state/agenda.hpp"

#include <bit>

namespace sp {

Agenda::Agenda(std::size_t objects) {
    std::size_t nodes = std::max<std::size_t>(objects, 1);
    do {
        nodes = (nodes + fanOut - 1) / fanOut;
        levels_.emplace_back(nodes * fanOut, Due{}.key_);
    } while (nodes > 1);
    levels_.emplace_back(1, Due{}.key_);
    ready_.reserve(objects / 8);
}

void Agenda::open(Time time) {
    floor_ = 2 * (time - tickLength);
    horizon_ = 2 * time + 1;
    ready_.clear();
    next_ = 0;
    Time& root = levels_.back().front();
    if (root <= horizon_)
        root = gather(levels_.size() - 2, 0);
    if (!std::ranges::is_sorted(ready_))
        std::ranges::sort(ready_);
}

/// Gathers what is due among the children of `node`, which are on `level`. Returns the earliest of the rest.
Time Agenda::gather(std::size_t level, Index node) {
    const Index first = node * fanOut;
    Time* const keys = &levels_[level][first];
    // No branches here, as which child is due is not predictable. Unsigned, the wait of one that is due wraps round:
    // its top bit says so, and it is never the least.
    unsigned due = 0;
    auto leastWait = static_cast<std::uint64_t>(Due{}.key_ - horizon_ - 1);
    for (Index child = fanOut; child-- > 0;) {
        const auto wait = static_cast<std::uint64_t>(keys[child] - horizon_ - 1);
        due = 2 * due + static_cast<unsigned>(wait >> 63U);
        leastWait = std::min(leastWait, wait);
    }
    Time earliest = horizon_ + 1 + static_cast<Time>(leastWait);
    for (; due != 0; due &= due - 1) {
        const auto child = static_cast<Index>(std::countr_zero(due));
        if (level == 0) {
            ready_.push_back(entry(first + child));
        } else {
            keys[child] = gather(level - 1, first + child);
            earliest = std::min(earliest, keys[child]);
        }
    }
    return earliest;
}

} // namespace sp
