#pragma once

#include "engine/scene/input.hpp"
#include "engine/sim/run/context.hpp"

namespace sp {

/// Carries out an event that names a variable or an object. One that cannot be changes nothing, and says why.
void deliverNamedEvent(Context& context, const Input& input);

} // namespace sp
