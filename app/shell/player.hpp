#pragma once

#include "app/layout/editor.hpp"
#include "app/shell/input_mapper.hpp"
#include "app/shell/live_reload.hpp"
#include "app/shell/options.hpp"
#include "app/shell/pacer.hpp"
#include "app/shell/scene_view.hpp"
#include "app/shell/speaker.hpp"
#include "app/shell/window.hpp"
#include "app/ui/overlay.hpp"

namespace sp::app {

/// The window's loop: it lets time pass, takes events, draws if anything has changed, and sleeps for as long as it may.
class Player {
public:
    /// `wakeup` is the one that the project's background jobs signal.
    Player(Project& project, const Wakeup& wakeup, const WindowOptions& options,
           Window::Pace pace = Window::Pace::Monitor);

    /// Until the window is closed.
    void run();
    /// One turn of the loop in which `elapsed` passes, without the sleep.
    void turn(Clock::duration elapsed);

    [[nodiscard]] const FrameStats& lastFrame() const { return stats_; }
    /// Draws at the next turn, whether or not anything has changed.
    void invalidate() { framesOwed_ = std::max(framesOwed_, 1); }

private:
    // player.cpp
    void takeEvents();
    void followProject();
    void followRequests();
    void close();
    void playSound();
    [[nodiscard]] bool isDrawable() const;
    [[nodiscard]] bool needsFrame() const;
    Actions drawFrame();
    void updateCursor();
    [[nodiscard]] bool hasReachedEnd(Clock::time_point opened) const;
    [[nodiscard]] std::optional<Clock::time_point> nextWork(Clock::time_point turnBegan) const;
    [[nodiscard]] std::optional<draw::Letterbox> letterbox() const;

    // perform.cpp
    void perform(const Actions& actions);
    void perform(Operation operation);
    void perform(const Input& input);
    void perform(const action::Scrub& scrub);
    void perform(const action::Open& open);
    void perform(const action::Pick& pick);
    void perform(const action::Pull& pull);
    void perform(const action::Nudge& nudge);
    void letGo();
    /// In the window and in the log.
    void report(const std::string& words);
    void handle(const Event& event);
    void changeSpeed(Session& session, int doublings);
    void saveScreenshot(const Session& session);

    Project& project_;
    const Wakeup& wakeup_;
    Time exitAfter_;
    std::optional<LiveReload> liveReload_;
    Window window_;
    Pacer pacer_;
    SceneView view_;
    Overlay overlay_;
    InputMapper mapper_;
    LayoutEditor layout_;
    Speaker speaker_;
    bool isOpen_ = true;
    /// It has stayed open once already, to say that the game could not be saved.
    bool hasHeldOpen_ = false;

    /// Frames to draw although neither the scene nor the panels have changed.
    int framesOwed_ = 1;
    /// Something took long that is not the scene's to catch up on.
    bool dropsTime_ = true;
    /// The tick for which the cursor was chosen; nothing if an event has come since.
    std::optional<Time> cursorTime_;
    FrameStats stats_;
};

} // namespace sp::app
