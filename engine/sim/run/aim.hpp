#pragma once

#include "engine/sim/state/world_state.hpp"

// Where the pointer has to be to reach an object, and why it cannot.
namespace sp {

/// ` in its state "shut"`, or nothing if that has no name.
std::string inItsState(const WorldState& world, ObjectId object);
/// For an object that is beneath a modal one, or that does not hear the press.
std::string whyPressPassesBy(const WorldState& world, ObjectId object);

// These two keep as near the object's middle as they can. They throw expr::Error, which says what is in the way.
/// A point at which a press of that button reaches the object.
Vec pointToPress(WorldState& world, ObjectId object, Button button);
/// A point at which a `drop` is on the object.
Vec pointOn(WorldState& world, ObjectId object);

} // namespace sp
