#pragma once

#include "engine/sim/run/context.hpp"

// A short cut for the commonest live value that moves: `{#lead.x + 20 * i}`, which is a multiple of one moving channel
// plus things that stand still. Until one of those changes, its expression need not be run again. See Leader.
namespace sp {

/// Gives the live value a Leader if it has that form. Its result must be good for `time`.
void findLeader(Context& context, BindingId id, Time time);

/// Makes the result of a live value that has a Leader good for `time`. False if its expression has to be run after all.
bool followLeader(Context& context, BindingId id, Time time);

} // namespace sp
