#pragma once

#include "engine/scene/input.hpp"
#include "engine/sim/run/context.hpp"

namespace sp {

/// Runs the tick at `time`, which is after the last and no later than nextTick().
void runTick(Context& context, Time time, std::span<const Input> inputs);

/// The first tick that will do anything, if no input comes; `never` if none will.
Time nextTick(const WorldState& world);

} // namespace sp
