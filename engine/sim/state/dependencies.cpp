#include "engine/sim/state/dependencies.hpp"

#include "engine/base/limits.hpp"
#include "engine/base/memory.hpp"

#include <utility>

namespace sp {
namespace {

Index& grownTo(std::vector<Index>& firsts, Index index) {
    if (index >= firsts.size())
        firsts.resize(index + 1, none);
    return firsts[index];
}

} // namespace

bool Dependencies::add(Recording& recording, Source source) {
    if (hasRecorded(recording, source))
        return true;
    Index edge = recording.next;
    if (edge != none) {
        detach(edge);
    } else {
        if (firstFree_ == none && edges_.size() == limits::dependencies)
            return false;
        edge = firstFree_ != none ? std::exchange(firstFree_, edges_[firstFree_].nextOfWatcher) : nextIndex(edges_);
        if (edge == edges_.size())
            edges_.emplace_back();
        edges_[edge] = {{}, recording.watcher};
        linkTo(recording) = edge;
    }
    attach(edge, source);
    recording.previous = edge;
    recording.next = edges_[edge].nextOfWatcher;
    return true;
}

/// Only the first few reads are searched. A second edge to one source does no harm.
bool Dependencies::hasRecorded(const Recording& recording, Source source) const {
    constexpr int mostSearched = 8;
    Index edge = begin(recording.watcher).next;
    for (int searched = 0; edge != recording.next && searched < mostSearched; ++searched) {
        if (edges_[edge].source == source)
            return true;
        edge = edges_[edge].nextOfWatcher;
    }
    return false;
}

/// What points to the recording's next edge.
Index& Dependencies::linkTo(const Recording& recording) {
    if (recording.previous != none)
        return edges_[recording.previous].nextOfWatcher;
    return grownTo(firstOfWatcher_[ordinal(recording.watcher.sort())], recording.watcher.index());
}

void Dependencies::attach(Index edge, Source source) {
    const Index next = std::exchange(grownTo(firstOfSource_[ordinal(source.sort())], source.index()), edge);
    edges_[edge].source = source;
    edges_[edge].previousOfSource = none;
    edges_[edge].nextOfSource = next;
    if (next != none)
        edges_[next].previousOfSource = edge;
}

void Dependencies::detach(Index edge) {
    const Source source = std::exchange(edges_[edge].source, {});
    if (source == Source{})
        return;
    const Index previous = edges_[edge].previousOfSource;
    const Index next = edges_[edge].nextOfSource;
    (previous != none ? edges_[previous].nextOfSource : firstOfSource_[ordinal(source.sort())][source.index()]) = next;
    if (next != none)
        edges_[next].previousOfSource = previous;
}

void Dependencies::dropRest(const Recording& recording) {
    linkTo(recording) = none;
    for (Index edge = recording.next; edge != none;) {
        detach(edge);
        const Index next = std::exchange(edges_[edge].nextOfWatcher, firstFree_);
        firstFree_ = std::exchange(edge, next);
    }
}

std::size_t Dependencies::bytes() const {
    std::size_t total = bytesOf(edges_);
    for (const std::vector<Index>& firsts : firstOfSource_)
        total += bytesOf(firsts);
    for (const std::vector<Index>& firsts : firstOfWatcher_)
        total += bytesOf(firsts);
    return total;
}

} // namespace sp
