#pragma once

#include "tests/support/scenes.hpp"

namespace sp::test {

/// Where generated scenes keep most of their objects.
inline constexpr Vec generatedArea{160, 160};

/// Writes two scenes that lead to one another and draw on the whole language, and starts the first. They have no
/// errors at load, and never loop without time passing.
Game startGenerated(const Folder& folder, Seed seed);

/// Input of every sort, all over generatedArea.
std::vector<Input> generatedInputs(Seed seed, Time length);

} // namespace sp::test
