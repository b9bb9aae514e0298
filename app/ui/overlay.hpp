#pragma once

#include "app/session/project.hpp"
#include "app/ui/actions.hpp"
#include "app/ui/audience.hpp"
#include "app/ui/gui.hpp"
#include "app/ui/inspector.hpp"
#include "app/ui/welcome.hpp"
#include "engine/picture/progress.hpp"

namespace sp::app {

/// Everything in the window that is not the scene. It reads the project, and changes it only by returning actions.
/// While none of it shows, it costs nothing: not even its font is read. Sizes and points here are in pixels.
class Overlay {
public:
    /// The panels are drawn `scale` times their plain size.
    Overlay(const Project& project, Audience audience, double scale)
        : project_(project), audience_(audience), scale_(scale) {}

    void setScale(double scale);
    void toggleHelp() { showsHelp_ = !showsHelp_; }
    void toggleTimeBar() { pinsTimeBar_ = !pinsTimeBar_; }
    void toggleInspector();
    /// Shows a line for as long as it takes to read.
    void announce(std::string words);
    void dismissNotice() { noticeUntil_ = now_; }
    /// A pick lasts from the press to the release.
    void pick(Vec point);
    void endPick(bool hasMoved);
    void handle(const Event& event);
    /// What it shows may have changed.
    void invalidate() { framesOwed_ = framesToSettle; }

    /// Call at each turn of the loop, before anything below. `pictures` is how many of the scene's have been decoded.
    void update(Clock::time_point now, picture::Progress pictures);
    /// Call before the scene is drawn, as it may draw to a target of its own.
    void prepareFrame();
    /// `shown` is the session's world, or a copy in which an object is being moved.
    Actions draw(const World* shown, Vec window, const draw::Letterbox& box, const FrameStats& stats);

    [[nodiscard]] bool isVisible() const;
    [[nodiscard]] bool isInspecting() const { return inspector_ && project_.session() != nullptr; }
    /// In the inspector; none if that is shut.
    [[nodiscard]] ObjectId picked() {
        return isInspecting() ? inspector_->pickedIn(project_.session()->world()) : none;
    }
    /// When it next needs a frame, if no event comes. The time may have passed.
    [[nodiscard]] std::optional<Clock::time_point> nextFrame() const;
    /// Whether a load, a replay or the decoding of pictures has gone on for long enough that its progress is shown.
    [[nodiscard]] bool showsProgress() const { return busySince_ && !whenProgressShows(); }
    /// Nothing unless that is still to come.
    [[nodiscard]] std::optional<Clock::time_point> whenProgressShows() const;
    [[nodiscard]] bool wantsKeys() const { return isInspecting() && gui_ && ImGui::GetIO().WantTextInput; }
    /// The size at which the docked panels leave the scene its own.
    [[nodiscard]] Vec windowFor(Vec scene) const;
    /// The window less the docked panels.
    [[nodiscard]] Vec roomForScene(Vec window) const;
    /// Whether a floating panel is at this pixel.
    [[nodiscard]] bool covers(Vec pixel) const;

private:
    /// ImGui sizes a panel in one frame, places it in the next, and shows what a click did in the one after.
    static constexpr int framesToSettle = 3;

    [[nodiscard]] bool showsTimeBar() const;
    [[nodiscard]] const Diagnostics* errorsToShow() const;
    [[nodiscard]] ImVec2 inPoints(Vec pixel) const;
    Gui& gui();
    void drawStatus(ImVec2 room) const;

    const Project& project_;
    Audience audience_;
    double scale_;
    std::optional<Gui> gui_;
    std::optional<Welcome> welcome_;
    std::optional<Inspector> inspector_;
    bool showsHelp_ = false;
    bool pinsTimeBar_ = false;
    std::string notice_;
    Clock::time_point now_;
    picture::Progress pictures_;
    std::optional<Clock::time_point> busySince_;
    Clock::time_point noticeUntil_;
    Clock::time_point lastDrawn_;
    /// Whether the last frame had any of it, and how many more the latest change needs.
    bool wasDrawn_ = false;
    int framesOwed_ = 0;
    std::vector<PanelArea> covered_;
};

} // namespace sp::app
