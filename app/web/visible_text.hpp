#pragma once

#include "engine/sim/world.hpp"

#include <string>

namespace sp::web {

/// For screen readers: each text that is on the stage and not faded out, in the order of the file, a line each.
std::string visibleTextOf(const World& world);

} // namespace sp::web
