#pragma once

#include "engine/sim/run/saved_object.hpp"
#include "engine/sim/save/names.hpp"

// The part of a saved object that says what keeps its values changing: its live values, its glides and its tween.
namespace sp::save {

void writeBindings(const Names& names, const SavedObject& saved, Json& out);
/// `saved` has its machine and its variables already. `fresh` is for a world of its scene.
void readBindings(const Names& names, const Bindings& fresh, const Json& in, SavedObject& saved);

} // namespace sp::save
