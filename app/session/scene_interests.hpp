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
};

SceneInterests interestsOf(const Scene& scene);

} // namespace sp::app
