#pragma once

#include "engine/scene/loaded.hpp"

// What shows only when all the scenes of a game are seen together. `scenes` are those, from its first.
namespace sp::load {

/// Warns of each shared variable that is declared with another type, length or first value than in a scene that is
/// nearer the start of the run. A `restart` forgets the variables, so scenes that only it joins need not agree.
Diagnostics compareSharedVariables(std::span<const Scene* const> scenes, const SceneFinder& finder);

/// Warns of each command that saves as it goes back to the menu, which is a first scene that loads and never saves.
/// The save is made after the change of scene, so the player's game would be lost.
Diagnostics findSavesOfTheMenu(std::span<const Scene* const> scenes, const SceneFinder& finder);

} // namespace sp::load
