#pragma once

#include "engine/sim/run/saved_object.hpp"
#include "engine/sim/save/names.hpp"

// The part of a saved object that says what it is doing: its state, its lists and its motion.
namespace sp::save {

void writeMachine(const Names& names, const SavedObject& saved, Json& out);
/// `saved` has its pose already. If its commands have changed, it is left at rest there, to enter its state afresh.
void readMachine(const Names& names, const Json& in, SavedObject& saved);

/// The hidden variable in this slot of the object's.
double& hiddenAt(const Scene& scene, SavedObject& saved, Index slot);

} // namespace sp::save
