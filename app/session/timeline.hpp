#pragma once

#include "app/session/clock.hpp"
#include "engine/sim/game.hpp"

namespace sp::app {

/// A run in which any moment can be reached: its input, and some saved moments to replay from.
class Timeline {
public:
    using Starter = std::function<Game()>;

    Timeline(Starter starter, std::vector<Input> inputs);

    /// Starts again with another game, keeping the input and the length of the run.
    void replace(Starter starter);

    /// Moves towards the first tick at or after `time`, forwards or backwards. False if `deadline` came first.
    bool reach(Time time, Clock::time_point deadline, Journal* journal = nullptr);

    /// Whether input from a file, or from before a rewind, is still to come.
    [[nodiscard]] bool isReplaying() const { return !isLive_ && !inputs_.empty() && inputs_.back().time > game_.now(); }
    /// Drops that input, and with it the future that was. Returns how many events that is.
    std::size_t takeOver();
    /// Adds an event for the next tick, after takeOver().
    const Input& add(Input input);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const std::vector<Input>& inputs() const { return inputs_; }
    /// Up to the latest moment that has been reached, or that there is input for.
    [[nodiscard]] Time length() const {
        return std::max(furthest_, isReplaying() ? tickAtOrAfter(inputs_.back().time) : 0);
    }

private:
    void save();

    Starter starter_;
    Game game_;
    std::vector<Input> inputs_;
    bool isLive_ = false;
    Time furthest_ = 0;
    /// In order of time. When there are too many, every other one goes and the spacing doubles.
    std::vector<Game> saved_;
    Time spacing_;
    Clock::duration unsavedWork_{};
};

} // namespace sp::app
