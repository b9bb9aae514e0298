#pragma once

#include "app/platform/sleep.hpp"
#include "app/session/project.hpp"
#include "app/ui/frame_stats.hpp"
#include "engine/gl/renderer.hpp"
#include "engine/picture/cache.hpp"

namespace sp::app {

/// Draws the scene in the window, and has its pictures, and those of the scenes that it leads to, decoded beforehand.
/// It needs a current OpenGL context for as long as it lives.
class SceneView {
public:
    /// `wakeup` is signalled whenever a picture has been decoded.
    explicit SceneView(const Wakeup& wakeup);
    SceneView(const SceneView&) = delete;
    SceneView& operator=(const SceneView&) = delete;
    ~SceneView();

    /// Starts to decode what the project is about to show. It needs no window, so it can be called before there is one.
    static void prefetch(const Project& project);

    /// Call at each turn of the loop. True if the run is in another scene than before, or its pictures have all come.
    bool follow(const Project& project);
    /// Call at the end of each turn. Starts to decode the scenes that this one leads to, but only once this one is on
    /// the screen, so that its first frame has all the cores.
    void lookAhead(const Project& project);
    /// Until it is complete, the scene cannot be drawn without waiting.
    [[nodiscard]] picture::Progress progress() const { return progress_; }

    /// Whether a frame now would differ from the last, or be the first to show the scene time `end`.
    [[nodiscard]] bool isStale(const Session& session, Time end) const;
    /// The scene time at which a frame will next differ, if nothing else changes.
    [[nodiscard]] Time nextChange(const Session& session) const;
    /// A plain background while there is no scene, or its pictures have not come. Returns the part that has changed.
    PixelRect draw(const World* world, Time time, const draw::Letterbox& box, Vec window, gl::Contents contents,
                   FrameStats& stats);
    /// Of the scene alone, at its own size.
    Image capture(const Session& session) { return renderer_.capture(session.world(), session.transport().time); }

    /// The scene time of the last frame.
    [[nodiscard]] Time shownTime() const { return shownTime_; }

private:
    gl::Renderer renderer_;
    std::shared_ptr<const Scene> scene_;
    std::vector<picture::SharedPicture> pictures_;
    picture::Progress progress_;
    bool isRequested_ = false;
    bool isShown_ = false;
    /// Whether the last frame was the plain background.
    bool isBlank_ = false;
    /// How many of the next scenes have been asked for.
    std::size_t scenesAhead_ = 0;
    Time shownTime_ = -1;
};

} // namespace sp::app
