#pragma once

#include "engine/scene/input.hpp"
#include "engine/sim/run/context.hpp"

namespace sp {

/// Carries out a `set` event. One that the variable cannot take changes nothing, and is a warning.
void deliverAssignment(Context& context, const Input& input);

} // namespace sp
