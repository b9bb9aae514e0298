#pragma once

#include "app/session/playback.hpp"
#include "app/ui/gui.hpp"
#include "engine/draw/letterbox.hpp"

namespace sp::app {

/// What the last frame cost.
struct FrameStats {
    double updateMilliseconds = 0;
    double composeMilliseconds = 0;
    double frameMilliseconds = 0;
    std::size_t drawCalls = 0;
};

/// A look inside the running scene.
class Inspector {
public:
    void draw(const Playback& playback, const FrameStats& stats, sf::FloatRect area, const sp::draw::Letterbox& box);
    /// Picks the topmost object at this point of the scene, or the next one down if that is picked already.
    void pick(const World& world, Vec point);

private:
    void follow(const World& world);
    void search();
    void drawList(const World& world, float height);
    void drawLog(const Playback& playback);

    std::shared_ptr<const Scene> scene_;
    std::vector<std::string> names_;
    std::array<char, 128> query_{};
    std::vector<ObjectId> matches_;
    ObjectId picked_ = none;
    bool scrollsToPicked_ = false;
    bool showsOutlines_ = true;
    bool logsOnlyPicked_ = false;
};

/// The properties, variables and running commands of one object.
void drawDetails(const World& world, ObjectId object);

/// Click areas, pivots and spin circles, over the scene.
void drawOutlines(const World& world, const sp::draw::Letterbox& box, ObjectId picked, bool all);

} // namespace sp::app
