#pragma once

#include <string>

namespace sp::test {

/// Loads a scene, and plays what loads for 200 ticks, validating the world after each.
void loadAndPlay(std::string text);

} // namespace sp::test
