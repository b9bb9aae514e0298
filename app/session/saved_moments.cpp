#include "app/session/saved_moments.hpp"

#include <algorithm>
#include <numeric>

namespace sp::app {

bool SavedMoments::isDue(const Game& game) const {
    // A large world takes a frame or two to copy, so it is saved less often: a second for each 10,000 objects.
    const Time spacing = std::max(spacing_, static_cast<Time>(game.world().scene().objects.size()) * 100);
    return game.now() >= std::max(refusedAt_, moments_.empty() ? 0 : moments_.back().game.now()) + spacing;
}

void SavedMoments::save(const Game& game, std::size_t visits) {
    const std::size_t needed = game.bytes();
    if (needed > budget_) {
        refusedAt_ = game.now();
        return;
    }
    while (moments_.size() >= mostMoments || bytes() + needed > budget_) {
        bool drops = false;
        std::erase_if(moments_, [&](const Moment&) { return drops = !drops; });
        spacing_ = std::min(2 * spacing_, std::max(game.now(), spacing_));
    }
    moments_.push_back({game, needed, visits});
}

const Game* SavedMoments::nearest(Time time) const {
    const auto later = std::ranges::upper_bound(moments_, time, {}, [](const Moment& m) { return m.game.now(); });
    return later == moments_.begin() ? nullptr : &std::prev(later)->game;
}

void SavedMoments::dropAfter(Time time) {
    std::erase_if(moments_, [&](const Moment& moment) { return moment.game.now() > time; });
    refusedAt_ = 0;
}

void SavedMoments::dropBeyondVisits(std::size_t visits) {
    std::erase_if(moments_, [&](const Moment& moment) { return moment.visits > visits; });
    refusedAt_ = 0;
}

std::size_t SavedMoments::bytes() const {
    return std::transform_reduce(moments_.begin(), moments_.end(), std::size_t{0}, std::plus(),
                                 [](const Moment& moment) { return moment.bytes; });
}

} // namespace sp::app
