#pragma once

#include "engine/load/build/draft.hpp"

namespace sp::load {

/// Warns of states and instant commands that can never run. The scene has no errors.
void warnOfDeadParts(Draft& draft, std::span<const Node* const> stateNodes);

} // namespace sp::load
