#pragma once

#include "app/layout/coordinate.hpp"

#include <map>
#include <optional>

namespace sp::app {

/// Moves objects by hand, and writes where they are let go into the author's files. The run itself is never touched: it
/// follows when those files are reloaded.
class LayoutEditor {
public:
    /// Adds to the object's move, in its parent's pixels. That of any other object is given up.
    void move(const World& world, ObjectId object, Vec by);
    /// How far it has been moved since it was last let go.
    [[nodiscard]] Vec pending() const { return move_ ? move_->pending : Vec{}; }
    /// These return what to tell the author, which is nothing if there has been no move.
    std::string letGo();
    std::string undo();

    /// The world as it will be, while it differs.
    [[nodiscard]] std::optional<World> preview(const World& world) const;

private:
    /// Or why it cannot be written.
    using Target = std::variant<Coordinate, std::string>;

    struct Move {
        std::shared_ptr<const Scene> scene;
        ObjectId object;
        std::array<Target, 2> targets;
        /// What is in the files but not yet in `scene`, and what is in neither.
        Vec written{};
        Vec pending{};
    };

    struct FileChange {
        std::string before;
        std::string after;
    };
    using Changes = std::map<files::Path, FileChange>;

    /// Returns the attribute as it is written now.
    std::string edit(const Coordinate& coordinate, std::string_view name, double by, Changes& changes) const;
    void write(const files::Path& path, const std::string& bytes);

    std::optional<Move> move_;
    /// Oldest first.
    std::vector<Changes> done_;
    /// A reload takes a moment, and a second nudge may come first.
    std::map<files::Path, std::string> lastWritten_;
};

} // namespace sp::app
