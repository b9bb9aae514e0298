#pragma once

#include "engine/load/build/draft.hpp"

// Checks of a scene that has been built without errors, for what would play but cannot be what its author meant.
namespace sp::load {

/// `stateNodes` has each state's `st` element, or null.
void warnOfUnreachableStates(Draft& draft, std::span<const Node* const> stateNodes);

void warnOfCommandsThatNeverRun(Draft& draft);

/// A click that pauses by accident, a `hover` that is always 0, an opacity in per cent.
void warnOfSurprises(Draft& draft);

/// A character that no font has, or markup that means nothing.
void warnOfTextsThatCannotShow(Draft& draft);

/// An error where layers are nested too deep, or where something erases outside any.
void checkLayers(Draft& draft);

/// An error at each live value that is sure to end up following itself.
void reportCycles(Draft& draft);

} // namespace sp::load
