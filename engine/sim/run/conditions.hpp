#pragma once

#include "engine/sim/run/context.hpp"

namespace sp {

/// Tests the conditions of waiting processes and of `when`s, once each, in file order. An object none of whose
/// conditions reads anything that has changed is left alone, as they would come out as before.
void testConditions(Context& context);

} // namespace sp
