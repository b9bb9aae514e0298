#pragma once

#include "engine/math/random.hpp"
#include "engine/scene/scene.hpp"

namespace sp {

using ProcessSet = EnumSet<Tag, std::uint16_t>;

/// Where one list of one object has got to: the process that runs or waits, or the input command that is armed.
struct Run {
    Time start = 0;
    Time end = 0;
    CommandId command = none;
    /// Its `p` failed. That is settled at its start, when its attributes are evaluated.
    bool unlucky = false;
    bool breaks = false;
};

/// One object's state machine, in one cache line.
struct alignas(64) Machine {
    Time entered = 0;
    /// When it was last paused or resumed.
    Time turned = 0;
    RandomStream random;
    StateId state = none;
    Index stateName = 0;
    Index visit = 0;
    /// It has a Run for each of `lists`, from here on, and a curve for each of `curvedLists`.
    Index firstRun = 0;
    TagSet lists;
    /// The commands that it has carried out at the instant numbered `instant`.
    Index steps = 0;
    Index instant = 0;
    ProcessSet curvedLists;
    ProcessSet running;
    ProcessSet waiting;
    /// What the conditions of `waiting` read.
    expr::Aspects waitsOn;
    /// The running list that ends first.
    Tag next = Tag::Time;
    bool paused = false;
    bool halted = false;

    /// Its own clock, which stands while it is paused.
    [[nodiscard]] Time clock(Time time) const { return paused ? std::min(time, turned) : std::max(time, turned); }
};

static_assert(sizeof(Machine) == 64);

} // namespace sp
