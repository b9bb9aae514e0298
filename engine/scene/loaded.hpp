#pragma once

#include "engine/scene/diagnostics.hpp"
#include "engine/scene/scene.hpp"

#include <functional>

namespace sp {

/// The outcome of loading a scene.
struct Loaded {
    /// Null if there are errors.
    std::shared_ptr<const Scene> scene;
    Diagnostics diagnostics;
    /// Every file that was read or looked for.
    std::vector<std::filesystem::path> files;
};

/// Supplies the scenes that `scene` actions name. It gives the same Scene for the same file every time.
using SceneFinder = std::function<const Loaded&(const std::filesystem::path&)>;

} // namespace sp
