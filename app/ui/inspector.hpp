#pragma once

#include "app/session/session.hpp"
#include "app/ui/frame_stats.hpp"
#include "app/ui/widgets.hpp"
#include "engine/draw/letterbox.hpp"

namespace sp::app {

/// A look inside the running scene.
class Inspector {
public:
    void draw(const Session& session, const FrameStats& stats, PanelArea area, const draw::Letterbox& box);
    /// Picks the topmost object at this point of the scene, or the next one down if that is picked already.
    void pick(const World& world, Vec point);

private:
    void follow(const World& world);
    void search();
    void drawList(const World& world, float height);
    void drawLog(const Session& session);

    std::shared_ptr<const Scene> scene_;
    std::vector<std::string> names_;
    std::array<char, 128> query_{};
    std::vector<ObjectId> matches_;
    ObjectId picked_ = none;
    bool scrollsToPicked_ = false;
    bool showsOutlines_ = true;
    bool logsOnlyPicked_ = false;
};

/// The properties, commands and variables of one object, and its ancestors' variables.
void drawDetails(const World& world, ObjectId object);
/// Those of one object, or for none the shared ones. Nothing is drawn if there are none.
void drawVariables(const World& world, ObjectId owner, std::string_view title);

/// Click areas, pivots and spin circles, over the scene.
void drawOutlines(const World& world, const draw::Letterbox& box, ObjectId picked, bool all);

} // namespace sp::app
