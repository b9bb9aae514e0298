#pragma once

#include "engine/sim/world.hpp"

#include <string>

namespace sp::app {

/// Appends an object's line of a trace. `id` is the object's, which takes too long to work out for every line.
void appendTraceLine(std::string& out, std::string_view id, const World& world, ObjectId object, Time time);

} // namespace sp::app
