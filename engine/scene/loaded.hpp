#pragma once

#include "engine/files/file.hpp"
#include "engine/scene/diagnostics.hpp"
#include "engine/scene/scene.hpp"

#include <functional>

namespace sp {

/// The outcome of loading a scene.
struct Loaded {
    /// Null if there are errors.
    std::shared_ptr<const Scene> scene;
    Diagnostics diagnostics;
    /// Every file that was read or looked for: the scene's own, first, and last the pack that holds them, if one does.
    std::vector<files::File> files;
    /// How they, and the scenes that it leads to, are named.
    std::vector<files::Reference> references;
    /// The files that its `scene` actions name. With errors, those that could be made out.
    std::vector<files::Path> linkedScenes;
};

/// Supplies the scenes that `scene` actions name. It gives the same Scene for the same file every time.
using SceneFinder = std::function<const Loaded&(const files::Path&)>;

} // namespace sp
