#pragma once

#include "app/session/session.hpp"
#include "app/session/store_files.hpp"

// The reading of files that a project has done in the background. Each function owns all that it uses.
namespace sp::app {

struct Load {
    files::Path file;
    std::shared_ptr<load::Library> library;
    /// The scenes that it asked the library for. It stops at the first that has errors.
    std::vector<const Loaded*> scenes{};
    /// For a file that has been opened, as a large world takes long to set up too.
    std::unique_ptr<Session> session{};
    std::optional<StoreFiles> store{};

    [[nodiscard]] bool hasFailed() const { return !scenes.back()->scene; }
};

/// Gives the store of the game that starts with a scene.
using StoreOpener = std::function<StoreFiles(const Scene&)>;

Load openScene(RunDefinition run, const StoreOpener& openStore, TimeSource now);

/// Reads again what has changed. Each scene that the run has been in, and can still get to, must load, or the replay
/// would not come to the same place.
Load reloadScenes(const VisitedScenes& visited);

/// A map may lead to every room of a game, and only one of them is next.
inline constexpr std::size_t mostLookedAhead = 8;

/// Scenes that were loaded before they were needed.
struct LookAhead {
    /// It keeps the scenes alive.
    std::shared_ptr<load::Library> library;
    /// Some may have errors, which matter only if the run goes there.
    std::vector<const Loaded*> scenes;
};

/// The first few scenes that `scene` leads to.
LookAhead lookAhead(std::shared_ptr<load::Library> library, const Scene& scene);

} // namespace sp::app
