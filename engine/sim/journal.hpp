#pragma once

#include "engine/scene/scene.hpp"
#include "engine/sim/state/requests.hpp"

namespace sp {

struct Transition {
    Time time;
    ObjectId object;
    StateId from;
    StateId to;
    /// The command that caused it; none at the start.
    CommandId cause;
};

/// What happened during some ticks, for a caller that asks. A run is the same with or without one.
struct Journal {
    /// Each list stops growing at this length, however busy the scene.
    static constexpr std::size_t capacity = 4096;

    bool wantsTransitions = false;
    std::vector<Cue> cues;
    /// Those of the current scene only.
    std::vector<Transition> transitions;
    WindowRequests window;

    void note(Cue cue) {
        if (cues.size() < capacity)
            cues.push_back(std::move(cue));
    }
    void note(const Transition& transition) {
        if (wantsTransitions && transitions.size() < capacity)
            transitions.push_back(transition);
    }
};

} // namespace sp
