#pragma once

#include "engine/sim/world.hpp"

namespace sp::test {

/// Checks what has to be true of any world between two ticks. Returns the first claim that is not, with the object that
/// it is about, or nothing.
///
/// The simulation is fast because it works out only what has changed. So the main check is to work everything out
/// again, on a copy, and to find the same.
std::optional<std::string> validate(const World& world);

} // namespace sp::test
