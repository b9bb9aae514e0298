#pragma once

#include "engine/scene/loaded.hpp"

#include <map>

namespace sp::load {

/// The scenes of one run. Each file is loaded once, so the run sees the same scene however often it comes back.
class Library {
public:
    const Loaded& load(const std::filesystem::path& file);

    /// Loads `file` and every scene that it leads to, in the order in which they are found.
    std::vector<const Loaded*> loadAll(const std::filesystem::path& file);
    /// The messages of all those scenes, and an error at each `scene` action that leads to one that does not load.
    Diagnostics check(const std::filesystem::path& file);

    /// Every file that has been read or looked for.
    [[nodiscard]] std::vector<std::filesystem::path> files() const;
    /// Those of every scene that has loaded so far.
    [[nodiscard]] Diagnostics warnings() const;
    /// Whether this file has been loaded, and without errors.
    [[nodiscard]] bool has(const std::filesystem::path& file) const;

private:
    std::map<std::filesystem::path, Loaded> scenes_;
};

/// The finder keeps the library alive.
SceneFinder finderFor(std::shared_ptr<Library> library);

} // namespace sp::load
