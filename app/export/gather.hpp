#pragma once

#include "app/export/contents.hpp"
#include "engine/picture/progress.hpp"
#include "engine/scene/scene.hpp"

#include <set>
#include <vector>

namespace sp::app {

/// Just the files that a run can reach, under names that lead to one another and to nothing else.
struct GatheredGame {
    struct Room {
        /// The name of the scene's file.
        std::string name;
        std::shared_ptr<const Scene> scene;
        /// All that loading and playing it reads, its own file included. The default font is the player's, and is not
        /// among them: see Scene::defaultFont.
        std::set<std::string> needs;
    };

    /// The run begins in the first.
    std::vector<Room> rooms;
    Contents files;
    /// What the licences of those files ask to have passed on. It may be empty.
    std::string notices;
};

/// Checks the game that starts with this scene or pack, and prints its messages. Throws Failure if it cannot be given
/// away: for an error, a missing file, or saves that have no `game` to belong to.
GatheredGame gather(const files::Path& first, picture::ProgressReport report = {});

} // namespace sp::app
