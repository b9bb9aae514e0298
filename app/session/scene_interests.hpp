#pragma once

#include "engine/scene/scene.hpp"

#include <set>

namespace sp::app {

/// The input that a scene listens for in any of its states. Going by every state, not the present ones, means that a
/// key does not belong to the scene at one moment and to the player at the next.
struct SceneInterests {
    std::set<Key> keys;
    bool takesWheel = false;
    bool takesText = false;

    /// If not, a key that is pressed with Ctrl is a shortcut of the player's or the browser's.
    [[nodiscard]] bool takesControl() const {
        return keys.contains(*keyNamed("LControl")) || keys.contains(*keyNamed("RControl"));
    }
};

SceneInterests interestsOf(const Scene& scene);

} // namespace sp::app
