#pragma once

#include "engine/sim/run/context.hpp"

namespace sp {

/// Carries through everything that is due by the end of this tick. Before each process finishes, all that takes no time
/// is done with: the entries that `set` has queued, then live values and speeds, then the flights that were disturbed.
void settle(Context& context);

/// At the start of a tick: has each flight whose end cannot be solved for look through it.
void pollFlights(Context& context);

} // namespace sp
