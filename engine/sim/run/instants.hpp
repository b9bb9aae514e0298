#pragma once

#include "engine/sim/run/context.hpp"

namespace sp {

/// Does what an instant command itself does, apart from its guards and actions. Returns how many times the commands
/// that it holds are to be run. Throws expr::Error.
Index runInstant(Context& context, ObjectId object, CommandId id);

} // namespace sp
