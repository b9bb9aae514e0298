#pragma once

#include "app/session/workspace.hpp"
#include "app/shell/stage.hpp"
#include "app/ui/overlay.hpp"
#include "engine/gl/renderer.hpp"

#include <bitset>

namespace sp::app {

/// The window's loop: it takes events, lets time pass, draws if anything has changed, and sleeps for as long as it may.
class Player {
public:
    Player(Workspace& workspace, const WindowOptions& options, Stage::Pace pace = Stage::Pace::Monitor);

    /// Until the window is closed.
    void run();
    /// One turn of the loop in which `elapsed` passes, without the sleep.
    void turn(Clock::duration elapsed);

    [[nodiscard]] const FrameStats& lastFrame() const { return stats_; }
    /// Draws at the next turn, whether or not anything has changed.
    void invalidate() { framesOwed_ = std::max(framesOwed_, 1); }

private:
    // player.cpp
    void followScene();
    [[nodiscard]] bool needsFrame() const;
    void draw();
    void updateCursor();
    [[nodiscard]] std::optional<Clock::duration> timeToSleep();
    [[nodiscard]] sp::draw::Letterbox letterbox(const Scene& scene);

    // controls.cpp
    void handle(const sf::Event& event);
    void releaseKeys();
    void handleKey(const sf::Event::KeyEvent& key, bool isDown);
    void handleButton(const sf::Event::MouseButtonEvent& button, bool isDown);
    void sendPointer(Input::Type type);
    void handleDrop(const std::vector<std::filesystem::path>& files);
    void perform(Action action);
    void control(Playback& playback, Action action);
    void saveScreenshot(const Playback& playback);

    Workspace& workspace_;
    Time exitAfter_;
    Stage stage_;
    gl::Renderer renderer_;
    Overlay overlay_;
    bool isOpen_ = true;

    /// The scene that the window was last titled for.
    std::shared_ptr<const Scene> shownScene_;
    Time shownTime_ = -1;
    /// Frames to draw although the scene has not changed; the panels take a few to settle.
    int framesOwed_ = 1;
    bool wasResized_ = false;
    unsigned quietTurns_ = 0;
    Clock::time_point nextFrame_;
    FrameStats stats_;

    /// In window pixels; nothing while it is outside.
    std::optional<Vec> pointer_;
    bool pointerMoved_ = false;
    bool sceneHasButton_ = false;
    std::bitset<sf::Keyboard::KeyCount> keysDown_;
    std::bitset<sf::Keyboard::KeyCount> sceneHasKey_;
    bool cursorIsStale_ = false;
    Time cursorTime_ = 0;
    /// Something took long that is not the scene's to catch up on.
    bool skipsTime_ = true;
};

} // namespace sp::app
