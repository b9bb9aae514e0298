#pragma once

#include "engine/load/assets/resources.hpp"
#include "engine/load/build/templates.hpp"

namespace sp::load {

/// Fills in the outlined kinds: their starting values, states and commands. Returns each state's `st` element, which is
/// null for the commands outside any.
std::vector<const Node*> buildKinds(Draft& draft, Resources& resources, std::span<const Definition* const> definitions);

} // namespace sp::load
