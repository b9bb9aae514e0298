#pragma once

#include "engine/base/index.hpp"

namespace sp {

// Positions in the Scene's tables.
using ObjectId = Id<struct Object>;
using KindId = Id<struct Kind>;
using StateId = Id<struct State>;
using CommandId = Id<struct Command>;
using ResourceId = Id<struct Resource>;

} // namespace sp
