#pragma once

#include "engine/base/index.hpp"

namespace sp {

/// Frames blend what changes gradually, and show at once what changes suddenly.
enum class Change : std::uint8_t { Gradual, Sudden };

/// The items of one part of the world that have changed. Only those that something has asked to watch are listed, so
/// a scene in which nothing depends on anything pays one addition and one comparison.
class ChangeLog {
public:
    void note(Index item, Change change = Change::Sudden) {
        ++revision_;
        if (item >= marks_.size() || marks_[item] == Mark::Unwatched)
            return;
        if (marks_[item] == Mark::Watched)
            changed_.push_back(item);
        if (marks_[item] != Mark::Sudden)
            marks_[item] = change == Change::Sudden ? Mark::Sudden : Mark::Gradual;
    }

    void watch(Index item) {
        if (item >= marks_.size())
            marks_.resize(item + 1, Mark::Unwatched);
        if (marks_[item] == Mark::Unwatched)
            marks_[item] = Mark::Watched;
    }

    [[nodiscard]] bool empty() const { return changed_.empty(); }
    /// Counts every change, watched or not.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// Hands over each item and its Change, oldest first. `visit` may note more.
    template <class Visit>
    void drain(Visit visit) {
        for (std::size_t next = 0; next < changed_.size(); ++next) { // NOLINT(modernize-loop-convert): it grows
            const Index item = changed_[next];
            const bool isSudden = marks_[item] == Mark::Sudden;
            marks_[item] = Mark::Watched;
            visit(item, isSudden ? Change::Sudden : Change::Gradual);
        }
        changed_.clear();
    }

private:
    enum class Mark : std::uint8_t { Unwatched, Watched, Gradual, Sudden };

    std::vector<Mark> marks_;
    std::vector<Index> changed_;
    std::uint64_t revision_ = 0;
};

} // namespace sp
