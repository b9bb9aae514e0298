#pragma once

#include "tests/support/scenes.hpp"

namespace sp::test {

/// Where generated scenes keep most of their objects.
inline constexpr Vec generatedArea{160, 160};

/// Writes two scenes that lead to one another and draw on the whole language, and starts the first. They have no
/// errors at load, and never loop without time passing. In both, F6 saves in slot 1 and F7 loads it.
Game startGenerated(const Folder& folder, Seed seed);

/// The input up to a tick, which then lets go of everything and saves.
std::vector<Input> savingAt(Time tick, std::span<const Input> inputs);
/// Loads at a tick, and goes on with the input that came after the tick of the save.
std::vector<Input> loadingAt(Time tick, Time saved, std::span<const Input> inputs);

/// Input of every sort, all over generatedArea.
std::vector<Input> generatedInputs(Seed seed, Time length);

} // namespace sp::test
