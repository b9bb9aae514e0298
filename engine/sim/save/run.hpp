#pragma once

#include "engine/sim/run/setup.hpp"
#include "engine/sim/save/history.hpp"

#include <functional>

// A whole saved game, to text and back. All of these throw SaveError.
namespace sp::save {

/// `scene` is the name of the world's, as in History::visited.
std::string writeRun(History history, const WorldState& world, const std::string& scene);

struct LoadedRun {
    History history;
    /// Null if it does not load, and then what follows is empty.
    std::shared_ptr<const Scene> scene;
    std::vector<SavedObject> objects{};
    SavedControls controls{};
};

/// As if it had been saved at `now`. `sceneNamed` gives null for a scene that does not load.
LoadedRun readRun(std::string_view text, Time now,
                  const std::function<std::shared_ptr<const Scene>(const std::string&)>& sceneNamed);

/// From the text that readRun() has left in History::visited.
std::vector<SavedObject> readKept(std::string_view text, const Scene& scene, Time now);

} // namespace sp::save
