#pragma once

#include "engine/sim/game.hpp"

#include <cstddef>
#include <vector>

namespace sp::app {

/// Copies of a game from along its run, within a budget. As the run grows they are spread further apart.
class SavedMoments {
public:
    static constexpr std::size_t mostMoments = 128;
    static constexpr std::size_t defaultBudget = 256 * limits::mebibyte;

    explicit SavedMoments(std::size_t budget = defaultBudget) : budget_(budget) {}

    /// Whether the game has come far enough past the latest one.
    [[nodiscard]] bool isDue(const Game& game) const;
    /// `visits` is how many scene files the run has asked for so far.
    void save(const Game& game, std::size_t visits);

    /// The latest at or before `time`; null if there is none.
    [[nodiscard]] const Game* nearest(Time time) const;
    void dropAfter(Time time);
    /// Drops those that depend on more than the first `visits` scene files.
    void dropBeyondVisits(std::size_t visits);

    [[nodiscard]] std::size_t count() const { return moments_.size(); }
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Moment {
        Game game;
        std::size_t bytes;
        std::size_t visits;
    };

    static constexpr Time leastSpacing = 1000 * millisecond;

    std::size_t budget_;
    /// In order of time.
    std::vector<Moment> moments_;
    Time spacing_ = leastSpacing;
    /// When a game was last found too large to save at all.
    Time refusedAt_ = 0;
};

} // namespace sp::app
