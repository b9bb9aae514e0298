#pragma once

#include "engine/picture/progress.hpp"
#include "engine/scene/input.hpp"
#include "engine/scene/loaded.hpp"

#include <map>
#include <mutex>
#include <optional>

namespace sp::load {

/// The scenes of one run. Each file is loaded once, so the run sees the same scene however often it comes back.
/// If the first file that it is asked for is a pack, that path stands for the pack's first scene, and every other file
/// comes from the pack.
///
/// Several threads may use it at once; a call waits only for the scene that it asks for.
class Library {
public:
    /// Every scene is loaded with those `questions`. Input that computes an index needs its questionsOf() here.
    explicit Library(std::shared_ptr<const files::Source> source = files::disk(), QuestionTexts questions = {})
        : source_(std::move(source)), questions_(std::move(questions)) {}

    /// The result lasts as long as the library.
    const Loaded& load(const files::Path& file);

    /// Loads `file` and every scene that it leads to, in the order in which they are found.
    std::vector<const Loaded*> loadAll(const files::Path& file);
    /// The messages of all those scenes, and an error at each `scene` action that leads to one that does not load.
    /// It decodes every picture, on all cores, to find those that are damaged.
    Diagnostics check(const files::Path& file, const picture::ProgressReport& report = {});

    /// A library for after an edit. It shares with this one every scene whose files are all unchanged, and will read
    /// the others again when they are asked for.
    [[nodiscard]] std::shared_ptr<Library> refreshed() const;

    /// Every file that has been read or looked for.
    [[nodiscard]] std::vector<files::Path> files() const;
    /// Those of every scene that has loaded so far, with the pictures that have failed to decode so far.
    [[nodiscard]] Diagnostics warnings() const;
    /// Whether this file has been loaded, and without errors.
    [[nodiscard]] bool has(const files::Path& file) const;

private:
    using Scenes = std::map<files::Path, std::shared_ptr<const Loaded>>;

    /// Where the scenes come from, which the first file settles.
    struct Origin {
        std::shared_ptr<const files::Source> source;
        std::optional<files::File> pack{};
        files::Path firstScene{};
        /// Set if the pack does not open.
        std::string fault{};
    };

    [[nodiscard]] const Origin& originFor(const files::Path& file) const;
    [[nodiscard]] files::Path sceneAt(const files::Path& file) const;
    [[nodiscard]] Loaded read(const files::Path& scene) const;
    [[nodiscard]] std::shared_ptr<const Loaded> find(const Scenes& scenes, const files::Path& key) const;
    [[nodiscard]] Scenes loadedSoFar() const;

    std::shared_ptr<const files::Source> source_;
    QuestionTexts questions_;
    /// Guards the origin and the maps. It is never held during a load.
    mutable std::mutex mutex_;
    mutable std::optional<Origin> origin_;
    /// By the file's identity.
    Scenes scenes_;
    /// The same by the paths that they were asked for by, as it takes several calls of the system to find an identity.
    Scenes byPath_;
    /// By identity. Held while that scene loads, so that a second thread waits for it and does not load it too.
    std::map<files::Path, std::mutex> loading_;
};

/// The finder keeps the library alive.
SceneFinder finderFor(std::shared_ptr<Library> library);

} // namespace sp::load
