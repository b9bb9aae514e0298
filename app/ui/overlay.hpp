#pragma once

#include "app/io/size.hpp"
#include "app/ui/inspector.hpp"
#include "app/ui/panels.hpp"
#include "app/ui/welcome.hpp"

namespace sp::app {

/// Everything in the window that is not the scene. While none of it shows, it costs nothing: not even its font is read.
class Overlay {
public:
    /// ImGui sizes a panel in one frame, places it in the next, and shows what a click did in the one after.
    static constexpr int framesToSettle = 3;

    explicit Overlay(Workspace& workspace) : workspace_(workspace) {}

    /// Help, TimeBar or Inspector.
    void toggle(Action panel);
    /// Shows a line for a moment.
    void announce(std::string words);
    void pick(Vec point);
    void handle(const sf::Event& event);

    /// Call before the scene is drawn.
    void prepare();
    /// True if what the author did in it calls for more frames.
    bool draw(sf::RenderTarget& target, const sp::draw::Letterbox& box, const FrameStats& stats);
    std::vector<Action> takeActions() { return std::exchange(actions_, {}); }

    [[nodiscard]] bool isVisible() const;
    [[nodiscard]] bool isInspecting() const { return inspector_ && workspace_.playback() != nullptr; }
    /// Whether it needs a frame now, although no event has come.
    [[nodiscard]] bool isAnimating() const;
    /// When a notice is due to go, or a clock to be drawn again.
    [[nodiscard]] std::optional<Clock::time_point> nextCheck() const;
    [[nodiscard]] bool wantsKeys() const { return isInspecting() && gui_ && ImGui::GetIO().WantTextInput; }
    /// The size at which the docked panels leave the scene its own.
    [[nodiscard]] Size windowFor(Size scene) const;
    /// The window less the docked panels.
    [[nodiscard]] Vec roomForScene(Vec window) const;
    /// Whether a floating panel is at this pixel.
    [[nodiscard]] bool covers(Vec pixel) const;

private:
    [[nodiscard]] bool showsTimeBar() const;
    void drawPanels(Vec window, const sp::draw::Letterbox& box, const FrameStats& stats);

    Workspace& workspace_;
    std::optional<Gui> gui_;
    std::optional<Welcome> welcome_;
    std::optional<Inspector> inspector_;
    bool showsHelp_ = false;
    bool pinsTimeBar_ = false;
    std::string notice_;
    Clock::time_point noticeUntil_;
    Clock::time_point lastDrawn_;
    std::vector<sf::FloatRect> covered_;
    std::vector<Action> actions_;
    std::optional<std::filesystem::path> chosen_;
};

} // namespace sp::app
