#pragma once

#include "engine/scene/loaded.hpp"

namespace sp::load {

/// Loads a scene and checks everything that can be checked before it plays.
Loaded loadScene(const std::filesystem::path& file);

/// The same for a file's bytes that are already at hand. Paths in them are relative to `file`.
Loaded loadScene(const std::filesystem::path& file, std::string bytes);

} // namespace sp::load
