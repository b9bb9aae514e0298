#pragma once

#include "engine/scene/input.hpp"
#include "engine/sim/run/context.hpp"

namespace sp {

/// In place of a first tick, for a world that has been set up from a saved game. Its instant has been run already, so
/// only the objects that an edit has changed do anything.
void resumeAfterTick(Context& context);

/// Runs the tick at `time`, which is after the last and no later than nextEvent().
void runTick(Context& context, Time time, std::span<const Input> inputs);

/// The first tick that will do anything, if no input comes; `never` if none will.
Time nextWork(const WorldState& world);
/// The same, leaving out ticks that would only write down where things have moved to.
Time nextEvent(const WorldState& world);

} // namespace sp
