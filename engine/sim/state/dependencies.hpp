#pragma once

#include "engine/base/index.hpp"

#include <array>

namespace sp {

/// A sort of thing and an index, in one word.
template <class Sort>
class Tagged {
public:
    Tagged() = default;
    Tagged(Sort sort, Index index) : bits_(static_cast<Index>(sort) << indexBits | index) {
        SP_ASSERT(index >> indexBits == 0);
    }

    [[nodiscard]] Sort sort() const { return static_cast<Sort>(bits_ >> indexBits); }
    [[nodiscard]] Index index() const { return bits_ & ((1U << indexBits) - 1); }
    bool operator==(const Tagged&) const = default;

private:
    static constexpr unsigned indexBits = 28;

    Index bits_ = none;
};

/// The parts of the world that expressions read. Each has a ChangeLog.
enum class Part : std::uint8_t { Motion, Looks, Machines, Variables, Controls, Bindings };
/// One item of one of those logs.
using Source = Tagged<Part>;

/// What keeps an expression's result: an object's waiting conditions, its flight, a caption or a live value.
enum class WatcherSort : std::uint8_t { Conditions, Flight, Caption, Binding };
using Watcher = Tagged<WatcherSort>;

/// Which watchers read which sources when they were last evaluated, so that a change costs only those that it concerns.
///
/// Each read is an edge on two lists: its source's and its watcher's. An expression nearly always reads the same things
/// in the same order as last time, so recording is mostly one comparison a read.
class Dependencies {
public:
    /// Where a watcher has got to among the reads that it made last time.
    struct Recording {
        Watcher watcher;
        Index next = none;
        Index previous = none;
        Source last{};
    };

    [[nodiscard]] Recording begin(Watcher watcher) const {
        const std::vector<Index>& firsts = firstOfWatcher_[ordinal(watcher.sort())];
        return {watcher, watcher.index() < firsts.size() ? firsts[watcher.index()] : none};
    }

    /// Notes a read if it is the one expected. Else the caller has to add() it.
    bool follow(Recording& recording, Source source) const {
        if (recording.last == source)
            return true;
        recording.last = source;
        if (recording.next == none || edges_[recording.next].source != source)
            return false;
        recording.previous = recording.next;
        recording.next = edges_[recording.next].nextOfWatcher;
        return true;
    }

    /// False if there is no room, and the watcher has to be evaluated at every tick instead.
    bool add(Recording& recording, Source source);

    /// Forgets what was read last time and not this time.
    void end(const Recording& recording) {
        if (recording.next != none)
            dropRest(recording);
    }

    /// `invalidate(watcher)` returns false if it had nothing to do. That watcher is then not told of this source again
    /// until it reads it again, so changing something many times over costs no more than changing it once.
    template <class Invalidate>
    void forEachWatcher(Source source, Invalidate invalidate) {
        const std::vector<Index>& firsts = firstOfSource_[ordinal(source.sort())];
        for (Index edge = source.index() < firsts.size() ? firsts[source.index()] : none; edge != none;) {
            const Index next = edges_[edge].nextOfSource;
            if (!invalidate(edges_[edge].watcher))
                detach(edge);
            edge = next;
        }
    }

    /// Nothing has ever been recorded.
    [[nodiscard]] bool empty() const { return edges_.empty(); }
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Edge {
        /// Source{} while it is on no source's list.
        Source source;
        Watcher watcher;
        Index nextOfWatcher = none;
        Index nextOfSource = none;
        Index previousOfSource = none;
    };

    [[nodiscard]] bool hasRecorded(const Recording& recording, Source source) const;
    Index& linkTo(const Recording& recording);
    void attach(Index edge, Source source);
    void detach(Index edge);
    void dropRest(const Recording& recording);

    std::vector<Edge> edges_;
    /// A list through `nextOfWatcher`.
    Index firstFree_ = none;
    std::array<std::vector<Index>, ordinal(Part::Bindings) + 1> firstOfSource_;
    std::array<std::vector<Index>, ordinal(WatcherSort::Binding) + 1> firstOfWatcher_;
};

} // namespace sp
