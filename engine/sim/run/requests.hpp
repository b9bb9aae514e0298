#pragma once

#include "engine/sim/run/context.hpp"

namespace sp {

/// Takes a command's `load`, `save`, `erase`, `quit`, `fullscreen` and `scene`, which are all carried out by the Game
/// at the end of the tick. Throws expr::Error.
void makeRequests(Context& context, ObjectId object, CommandId id);

} // namespace sp
