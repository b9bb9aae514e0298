#pragma once

#include "engine/sim/run/saved_object.hpp"
#include "engine/sim/run/shared_values.hpp"

namespace sp {

/// Gives every variable and property its starting value, and queues each object's first entry. Those in `shared` and
/// `kept` carry on from an earlier scene instead.
void setUp(Context& context, const SharedValues& shared, std::span<const SavedObject> kept);

} // namespace sp
