#pragma once

#include "engine/sim/game.hpp"

#include <span>
#include <vector>

namespace sp::app {

/// The latest changes of state in one scene. They outlast a rewind, so that scrubbing to and fro does not lose them.
class TransitionLog {
public:
    static constexpr std::size_t mostKept = 500;

    /// Those of the ticks after `since`, which replace whatever had been logged for later.
    void add(const World& world, Time since, std::span<const Transition> transitions);
    /// Up to the world's present, oldest first.
    [[nodiscard]] std::span<const Transition> of(const World& world) const;

private:
    std::shared_ptr<const Scene> scene_;
    std::vector<Transition> transitions_;
};

} // namespace sp::app
