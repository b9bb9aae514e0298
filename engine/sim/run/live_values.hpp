#pragma once

#include "engine/sim/run/context.hpp"

// Committing live values: see Binding for what that means.
namespace sp {

/// Those whose sources have changed, and those that this changes in turn.
void commitPendingValues(Context& context);

/// Once a tick: those that follow something that moves, and the glides and tweens under way.
void commitMovingValues(Context& context);

} // namespace sp
