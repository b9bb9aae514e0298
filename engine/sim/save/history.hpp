#pragma once

#include "engine/sim/run/saved_object.hpp"

#include <variant>

namespace sp {

/// What a run carries from scene to scene.
struct History {
    /// The kept objects of a scene that has been left in this run.
    struct Kept {
        std::shared_ptr<const Scene> scene;
        std::vector<SavedObject> objects;
    };
    /// Those of a saved game stay as its text until the run comes back, so that a load needs only one scene.
    using KeptOrText = std::variant<Kept, std::string>;
    struct Visited {
        std::uint64_t visits = 0;
        std::shared_ptr<const KeptOrText> kept;
    };

    Seed seed = 1;
    SharedValues shared{};
    /// By the scene's path from the folder of the first.
    std::map<std::string, Visited> visited{};
};

} // namespace sp
