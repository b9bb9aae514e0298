#pragma once

#include "engine/sim/run/context.hpp"

// Objects with `scroll`, whose children the wheel and the pointer move.
namespace sp {

/// The object itself if it scrolls, else its nearest ancestor that does, or none. `object` may be none.
ObjectId scrollerOf(const WorldState& world, ObjectId object);

void scrollByWheel(Context& context, ObjectId scroller, double notches);

/// Makes the children follow the pointer as it goes from one point of the scene to another.
void scrollByPointer(Context& context, ObjectId scroller, Vec from, Vec to);

} // namespace sp
