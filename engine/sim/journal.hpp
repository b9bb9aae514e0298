#pragma once

#include "engine/scene/scene.hpp"
#include "engine/sim/state/requests.hpp"

namespace sp {

struct Context;
struct WorldState;

struct Transition {
    Time time;
    ObjectId object;
    StateId from;
    StateId to;
    /// The command that caused it; none at the start, or if it was forced.
    CommandId cause;
};

/// Is told why things happen, as they do. It must leave the run as it is.
class Witness {
public:
    virtual ~Witness() = default;

    virtual void noteTransition(const Scene& /*scene*/, const Transition& /*transition*/) {}
    /// A button has gone down where the pointer is. `taker` is none if that is for no object.
    virtual void notePress(const WorldState& /*world*/, ObjectId /*taker*/) {}
    /// A command that answers presses has been tried. If its guards have passed, it is about to run.
    virtual void noteGuards(Context& /*context*/, ObjectId /*object*/, CommandId /*command*/, bool /*havePassed*/) {}
};

/// What happened during some ticks, for a caller that asks. A run is the same with or without one.
struct Journal {
    /// The list stops growing at this length, however busy the scene.
    static constexpr std::size_t capacity = 4096;

    std::vector<Cue> cues{};
    WindowRequests window{};
    /// May be null.
    Witness* witness = nullptr;

    void note(Cue cue) {
        if (cues.size() < capacity)
            cues.push_back(std::move(cue));
    }
};

} // namespace sp
