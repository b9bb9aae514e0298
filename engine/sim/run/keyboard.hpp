#pragma once

#include "engine/scene/input.hpp"
#include "engine/sim/run/context.hpp"

namespace sp {

/// A key going down or up, or typed text.
void deliverKeyboardEvent(Context& context, const Input& input);

/// Repeats the keys that have been held long enough.
void repeatHeldKeys(Context& context);
Time nextKeyRepeat(const WorldState& world);

} // namespace sp
