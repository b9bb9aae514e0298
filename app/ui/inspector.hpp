#pragma once

#include "app/session/project.hpp"
#include "app/ui/details.hpp"
#include "app/ui/frame_stats.hpp"
#include "app/ui/widgets.hpp"
#include "engine/draw/letterbox.hpp"

namespace sp::app {

/// A look inside the running scene.
class Inspector {
public:
    /// The project has a session.
    void draw(const Project& project, const World& world, const FrameStats& stats, PanelArea area,
              const draw::Letterbox& box, Actions& actions);

    /// Picks the topmost object at this point of the scene. If one there is picked already it stays so, to be moved,
    /// and the next one down is picked only when it is let go unmoved.
    void pick(const World& world, Vec point);
    void endPick(const World& world, bool hasMoved);
    /// None if there is none.
    [[nodiscard]] ObjectId pickedIn(const World& world);

private:
    void follow(const World& world);
    void search();
    void pickAmong(const std::vector<ObjectId>& under, std::size_t depth);
    void pickByName(ObjectId object);
    void drawList(const World& world, float height);
    void drawPages(const Project& project, const World& world, Actions& actions);
    void drawTransitions(const RunLog& log, const World& world);

    std::shared_ptr<const Scene> scene_;
    std::vector<std::string> names_;
    std::array<char, 128> query_{};
    std::vector<ObjectId> matches_;
    ObjectId picked_ = none;
    /// What was topmost where it was picked; none if it was picked by name. A press reaches it through nothing else,
    /// or a backdrop that has once been picked would be dragged in place of all that lies on it.
    ObjectId cover_ = none;
    std::optional<Vec> heldAt_;
    Details details_;
    bool scrollsToPicked_ = false;
    bool showsOutlines_ = true;
    bool logsOnlyPicked_ = false;
};

/// Click areas, pivots and spin circles, over the scene.
void drawOutlines(const World& world, const draw::Letterbox& box, ObjectId picked, bool all);

/// The latest first, each with who took it and why.
void drawPresses(std::span<const RunLog::Press> presses);
void drawWarnings(const Diagnostics& messages);

} // namespace sp::app
