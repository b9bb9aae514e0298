#pragma once

#include "engine/scene/input.hpp"
#include "engine/sim/run/context.hpp"

namespace sp {

/// How far the pointer moves before a press on an object with both `click` and `drag` is a drag, and before one in an
/// object that scrolls is a scroll.
inline constexpr double dragThreshold = 4;

/// A move, a button or the wheel.
void deliverPointerEvent(Context& context, const Input& input);

/// Puts a dragged object under the pointer, which it may have left by its own or its parent's motion.
void followPointer(Context& context);

/// Works out `hover` and `over`, if anything has happened that could change them, and runs `leave` and `enter`.
void updateHover(Context& context);
/// When updateHover() next has anything to do, if no event comes.
Time nextHoverChange(const WorldState& world);

} // namespace sp
