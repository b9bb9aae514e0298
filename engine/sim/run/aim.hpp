#pragma once

#include "engine/sim/state/world_state.hpp"

// Finds where the pointer has to be, as near an object's middle as it can. Both throw expr::Error, which says what is
// in the way.
namespace sp {

/// A point at which a press of that button reaches the object.
Vec pointToPress(WorldState& world, ObjectId object, Button button);
/// A point at which a `drop` is on the object.
Vec pointOn(WorldState& world, ObjectId object);

} // namespace sp
