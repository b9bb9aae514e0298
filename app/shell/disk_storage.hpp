#pragma once

#include "app/session/storage.hpp"
#include "engine/scene/scene.hpp"

#include <filesystem>
#include <memory>

namespace sp::app {

/// The folder of the game that starts with this scene, within `dataFolder` or, if that is empty, among the user's data.
/// It is made when something is first written.
std::shared_ptr<Storage> diskStorage(const std::filesystem::path& dataFolder, const Scene& first);

} // namespace sp::app
