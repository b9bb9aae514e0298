#include "app/ui/overlay.hpp"

#include "app/ui/panels.hpp"
#include "app/ui/time_bar.hpp"
#include "engine/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace sp::app {
namespace {

constexpr double inspectorWidth = 360;
constexpr double leastInspectorHeight = 520;
/// How often the panels show the time while the scene itself needs no frames.
constexpr std::chrono::milliseconds clockInterval{100};
/// A load that is over sooner shows no notice, which would only flicker.
constexpr std::chrono::milliseconds quickLoad{200};

bool hasPause(const Actions& actions) {
    return std::ranges::any_of(actions, [](const Action& action) {
        return std::holds_alternative<Operation>(action) && std::get<Operation>(action) == Operation::Pause;
    });
}

} // namespace

void Overlay::toggleInspector() {
    inspector_ = inspector_ ? std::nullopt : std::optional(Inspector());
}

void Overlay::announce(std::string words) {
    constexpr Clock::duration glance = std::chrono::seconds(1);
    constexpr Clock::duration perCharacter = std::chrono::milliseconds(80);
    notice_ = std::move(words);
    noticeUntil_ = now_ + glance + perCharacter * std::min<Clock::rep>(std::ssize(notice_), 140);
}

void Overlay::pick(Vec point) {
    if (isInspecting())
        inspector_->pick(project_.session()->world(), point);
}

void Overlay::endPick(bool hasMoved) {
    if (isInspecting())
        inspector_->endPick(project_.session()->world(), hasMoved);
}

void Overlay::handle(const Event& event) {
    if (isVisible())
        gui().handle(event);
    else if (gui_)
        gui_->releaseAll();
}

void Overlay::update(Clock::time_point now, picture::Progress pictures) {
    now_ = now;
    pictures_ = pictures;
    if (project_.loading() || !pictures.isComplete() || project_.isSeeking())
        busySince_ = busySince_.value_or(project_.loading() ? project_.loading()->since : now);
    else if (std::exchange(busySince_, std::nullopt))
        invalidate();
    if (!notice_.empty() && now >= noticeUntil_) {
        notice_.clear();
        invalidate();
    }
}

void Overlay::setScale(double scale) {
    scale_ = scale;
    gui_.reset(); // its glyphs were drawn for the old one
    invalidate();
}

Gui& Overlay::gui() {
    return gui_ ? *gui_ : gui_.emplace(scale_);
}

bool Overlay::showsTimeBar() const {
    const Session* const session = project_.session();
    return session != nullptr && (pinsTimeBar_ || session->transport().isPaused);
}

/// The one tool that comes up unasked. The others wait for a shortcut, which only the author has.
const Diagnostics* Overlay::errorsToShow() const {
    return audience_ == Audience::Author ? project_.errorsToShow() : nullptr;
}

std::optional<Clock::time_point> Overlay::whenProgressShows() const {
    return busySince_ && now_ < *busySince_ + quickLoad ? std::optional(*busySince_ + quickLoad) : std::nullopt;
}

bool Overlay::isVisible() const {
    const Session* const session = project_.session();
    return session == nullptr || showsHelp_ || inspector_ || showsTimeBar() || showsProgress() || !notice_.empty() ||
           errorsToShow() != nullptr;
}

std::optional<Clock::time_point> Overlay::nextFrame() const {
    const Session* const session = project_.session();
    const bool isVisibleNow = isVisible();
    if (isVisibleNow != wasDrawn_ || (isVisibleNow && (framesOwed_ > 0 || (gui_ && gui_->hasEvents()))) ||
        (welcome_ && welcome_->isLoading()))
        return now_;
    if (showsProgress() || (session != nullptr && !session->transport().isPaused && (inspector_ || pinsTimeBar_)))
        return lastDrawn_ + clockInterval;
    return notice_.empty() ? std::nullopt : std::optional(noticeUntil_);
}

Vec Overlay::windowFor(Vec scene) const {
    if (isInspecting())
        scene = {scene.x + std::round(inspectorWidth * scale_), std::max(scene.y, leastInspectorHeight * scale_)};
    return {scene.x, scene.y + (showsTimeBar() ? std::round(timeBarHeight * scale_) : 0)};
}

Vec Overlay::roomForScene(Vec window) const {
    return {window.x -
                (isInspecting() ? std::min(std::round(inspectorWidth * scale_), std::floor(window.x * 0.75)) : 0),
            std::max(window.y - (showsTimeBar() ? std::round(timeBarHeight * scale_) : 0), 1.0)};
}

ImVec2 Overlay::inPoints(Vec pixel) const {
    return {static_cast<float>(pixel.x / scale_), static_cast<float>(pixel.y / scale_)};
}

bool Overlay::covers(Vec pixel) const {
    return std::ranges::any_of(covered_, [&](const PanelArea& panel) { return panel.holds(inPoints(pixel)); });
}

void Overlay::prepareFrame() {
    if (project_.session() != nullptr)
        welcome_.reset();
    else if (welcome_ && welcome_->isLoading())
        welcome_->previewNext();
    else if (!welcome_ && !project_.loading())
        welcome_.emplace();
}

Actions Overlay::draw(const World* shown, Vec window, const draw::Letterbox& box, const FrameStats& stats) {
    covered_.clear();
    const bool hasAppeared = !std::exchange(wasDrawn_, isVisible());
    if (!wasDrawn_)
        return {};
    lastDrawn_ = now_;
    framesOwed_ = hasAppeared || gui().hasEvents() ? framesToSettle : std::max(framesOwed_ - 1, 0);
    gui().begin(window, now_);

    Actions actions;
    const ImVec2 whole = inPoints(window);
    const ImVec2 room = inPoints(roomForScene(window));
    const Session* const session = project_.session();
    if (welcome_)
        welcome_->draw(room, actions);
    if (shown != nullptr && inspector_)
        inspector_->draw(project_, *shown, stats, {{room.x, 0}, {whole.x - room.x, room.y}}, box, actions);
    if (session != nullptr && showsTimeBar()) {
        drawTimeBar(*session, {whole.x, room.y}, actions);
        pinsTimeBar_ |= hasPause(actions); // its own Play button must not take it from under the pointer
    }
    if (const Diagnostics* const errors = errorsToShow())
        covered_.push_back(drawErrors(project_, *errors, room, actions));
    if (showsHelp_)
        covered_.push_back(drawHelp(project_.interests(), room));
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) // a click in it, or one that shuts it, is not the scene's
        covered_.push_back({{0, 0}, whole});
    drawStatus(room);
    Gui::end();
    return actions;
}

void Overlay::drawStatus(ImVec2 room) const {
    const auto share = [](auto part, auto whole) {
        return static_cast<double>(part) / std::max(static_cast<double>(whole), 1.0);
    };
    const Session* const session = project_.session();
    if (!showsProgress()) {
        if (!notice_.empty())
            drawNotice(notice_, {}, room);
    } else if (const std::optional<Project::Loading> loading = project_.loading()) {
        const double seconds = inMilliseconds(now_ - loading->since) / 1000;
        drawNotice(fmt::format("Loading {}: {:.1f} s", printable(loading->file.name(), 60), seconds), {}, room);
    } else if (const std::optional<Time> target = session != nullptr ? session->transport().seekTarget : std::nullopt) {
        const Time reached = session->transport().time;
        drawNotice("Replaying " + clockText(reached) + " of " + clockText(*target), share(reached, *target), room);
    } else {
        drawNotice(fmt::format("Loading pictures: {} of {}", pictures_.done, pictures_.total),
                   share(pictures_.done, pictures_.total), room);
    }
}

} // namespace sp::app
