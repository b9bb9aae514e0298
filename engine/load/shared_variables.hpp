#pragma once

#include "engine/scene/loaded.hpp"

namespace sp::load {

/// Warns of each shared variable that is declared with another type, length or first value than in a scene that is
/// nearer the start of the run. `scenes` are all those of the run, from its first. A `restart` forgets the variables,
/// so scenes that only it joins need not agree.
Diagnostics compareSharedVariables(std::span<const Scene* const> scenes, const SceneFinder& finder);

} // namespace sp::load
