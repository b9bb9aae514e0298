#pragma once

#include "engine/sim/world.hpp"

#include <string>

namespace sp::app {

/// Appends the fields of an object's trace line that follow `t` and `id`, each with its leading comma.
void appendTraceFields(std::string& out, const World& world, ObjectId object, Time time);

} // namespace sp::app
