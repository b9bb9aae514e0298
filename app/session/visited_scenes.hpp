#pragma once

#include "engine/load/library.hpp"

#include <memory>
#include <vector>

namespace sp::app {

/// The scene files that a run has asked for, in the order in which it first did. A moment of the run can depend only on
/// those that had been asked for by then, which is how a reload knows what it need not play again.
class VisitedScenes {
public:
    struct Visit {
        files::Path file;
        /// It may have errors, if the run tried to go there and could not.
        const Loaded* loaded;
    };

    explicit VisitedScenes(std::shared_ptr<load::Library> library) : library_(std::move(library)) {}

    const Loaded& visit(const files::Path& file);
    /// Takes scenes from `library` from now on. Forgets the first visit whose scene is another there, and all after it.
    void switchTo(std::shared_ptr<load::Library> library);

    [[nodiscard]] const std::vector<Visit>& visits() const { return visits_; }
    [[nodiscard]] const std::shared_ptr<load::Library>& library() const { return library_; }

private:
    std::shared_ptr<load::Library> library_;
    std::vector<Visit> visits_;
};

} // namespace sp::app
