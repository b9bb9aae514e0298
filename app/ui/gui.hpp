#pragma once

#include "app/platform/event.hpp"
#include "app/session/clock.hpp"

#include <imgui.h>

#include <deque>

namespace sp::app {

/// Dear ImGui, fed with our events and drawn by its own OpenGL back end. What differs between its versions is here.
/// It needs a current OpenGL context for as long as it lives.
class Gui {
public:
    /// Panels are laid out in points, each of which is `scale` pixels.
    explicit Gui(double scale);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    void handle(const Event& event) { events_.push_back(event); }
    /// Drops the events in hand, and lets go of every key and button: their releases will not come here.
    void releaseAll() { events_ = {event::Blur{}}; }
    /// ImGui samples its input once a frame, so a quick click or key takes several.
    [[nodiscard]] bool hasEvents() const { return !events_.empty(); }

    /// `window` is in pixels.
    void begin(Vec window, Clock::time_point now);
    static void end();

    static ImTextureID idOf(unsigned glTexture);

private:
    void applyEvents();
    [[nodiscard]] ImVec2 inPoints(Vec pixel) const;

    double scale_;
    ImGuiContext* context_ = nullptr;
    std::deque<Event> events_;
    ImVec2 pointer_{-FLT_MAX, -FLT_MAX};
    Clock::time_point lastFrame_;
};

} // namespace sp::app
