#pragma once

#include "engine/scene/input.hpp"
#include "engine/sim/run/context.hpp"

namespace sp {

/// A move, a button or the wheel.
void deliverPointerEvent(Context& context, const Input& input);

/// Puts a dragged object under the pointer, which it may have left by its own or its parent's motion.
void followPointer(Context& context);

/// Works out `hover` and `over`, if anything has happened that could change them, and runs `leave` and `enter`.
void updateHover(Context& context);
/// When updateHover() next has anything to do, if no event comes.
Time nextHoverChange(const WorldState& world);

} // namespace sp
