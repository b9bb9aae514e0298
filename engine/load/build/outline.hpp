#pragma once

#include "engine/load/build/templates.hpp"
#include "engine/load/build/variables.hpp"

namespace sp::load {

/// Makes a Kind for every `obj` and declares its id, variables and states, so that anything can then name anything.
/// Returns each kind's definition.
std::vector<const Definition*> outline(Draft& draft, Variables& variables, const Definition& scene);

/// Makes the objects of the finished kinds.
void populate(Draft& draft, std::span<const Definition* const> definitions);

} // namespace sp::load
