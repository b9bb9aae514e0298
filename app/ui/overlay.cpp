#include "app/ui/overlay.hpp"

namespace sp::app {
namespace {

constexpr unsigned inspectorWidth = 360;
constexpr unsigned leastInspectorHeight = 520;
/// How often the panels show the time while the scene itself needs no frames.
constexpr std::chrono::milliseconds clockInterval{100};
constexpr std::chrono::milliseconds noticeTime{2000};

} // namespace

void Overlay::toggle(Action panel) {
    if (panel == Action::Help)
        showsHelp_ = !showsHelp_;
    else if (panel == Action::TimeBar)
        pinsTimeBar_ = !pinsTimeBar_;
    else
        inspector_ = inspector_ ? std::nullopt : std::optional(Inspector());
    if (Playback* const playback = workspace_.playback())
        playback->logTransitions(inspector_.has_value());
}

void Overlay::announce(std::string words) {
    notice_ = std::move(words);
    noticeUntil_ = Clock::now() + noticeTime;
}

void Overlay::pick(Vec point) {
    if (inspector_ && workspace_.playback() != nullptr)
        inspector_->pick(workspace_.playback()->world(), point);
}

void Overlay::handle(const sf::Event& event) {
    (gui_ ? *gui_ : gui_.emplace()).handle(event);
}

bool Overlay::showsTimeBar() const {
    const Playback* const playback = workspace_.playback();
    return playback != nullptr && (pinsTimeBar_ || playback->isPaused());
}

bool Overlay::isVisible() const {
    const Playback* const playback = workspace_.playback();
    return playback == nullptr || showsHelp_ || inspector_ || showsTimeBar() || !notice_.empty() ||
           workspace_.errorsToShow() != nullptr || playback->destination();
}

bool Overlay::isAnimating() const {
    const Playback* const playback = workspace_.playback();
    return (playback != nullptr && playback->destination()) || (welcome_ && welcome_->isLoading()) ||
           (isVisible() && gui_ && gui_->hasEvents()) || Clock::now() >= nextCheck().value_or(Clock::time_point::max());
}

std::optional<Clock::time_point> Overlay::nextCheck() const {
    const Playback* const playback = workspace_.playback();
    if (playback != nullptr && !playback->isPaused() && (inspector_ || pinsTimeBar_))
        return lastDrawn_ + clockInterval;
    return notice_.empty() ? std::nullopt : std::optional(noticeUntil_);
}

Size Overlay::windowFor(Size scene) const {
    if (isInspecting())
        scene = {scene.width + inspectorWidth, std::max(scene.height, leastInspectorHeight)};
    return {scene.width, scene.height + (showsTimeBar() ? timeBarHeight : 0)};
}

Vec Overlay::roomForScene(Vec window) const {
    return {window.x - (isInspecting() ? std::min<double>(inspectorWidth, std::floor(window.x * 0.75)) : 0),
            std::max(window.y - (showsTimeBar() ? timeBarHeight : 0), 1.0)};
}

bool Overlay::covers(Vec pixel) const {
    return std::ranges::any_of(covered_, [&](const sf::FloatRect& panel) {
        return panel.contains(static_cast<float>(pixel.x), static_cast<float>(pixel.y));
    });
}

void Overlay::prepare() {
    if (Clock::now() >= noticeUntil_)
        notice_.clear();
    if (workspace_.playback() != nullptr)
        welcome_.reset();
    else if (!welcome_)
        welcome_.emplace();
    else if (welcome_->isLoading())
        welcome_->previewNext();
}

bool Overlay::draw(sf::RenderTarget& target, const sp::draw::Letterbox& box, const FrameStats& stats) {
    covered_.clear();
    if (!isVisible())
        return false;
    Gui& gui = gui_ ? *gui_ : gui_.emplace();
    lastDrawn_ = Clock::now();
    const bool hadEvents = gui.hasEvents();
    gui.begin(target.getSize());
    drawPanels({static_cast<double>(target.getSize().x), static_cast<double>(target.getSize().y)}, box, stats);
    gui.end(target);
    if (chosen_)
        workspace_.open(*std::exchange(chosen_, std::nullopt));
    return hadEvents;
}

void Overlay::drawPanels(Vec window, const sp::draw::Letterbox& box, const FrameStats& stats) {
    const Vec free = roomForScene(window);
    const ImVec2 room{static_cast<float>(free.x), static_cast<float>(free.y)};
    Playback* const playback = workspace_.playback();
    if (welcome_)
        chosen_ = welcome_->draw(room);
    if (playback != nullptr && inspector_) {
        playback->logTransitions(true);
        const sf::Rect<double> area(free.x, 0, window.x - free.x, free.y);
        inspector_->draw(*playback, stats, sf::FloatRect(area), box);
    }
    if (playback != nullptr && showsTimeBar()) {
        drawTimeBar(*playback, {static_cast<float>(window.x), room.y}, actions_);
        // Its own Play button must not take it from under the pointer.
        pinsTimeBar_ |= std::ranges::count(actions_, Action::Pause) > 0;
    }
    if (const Diagnostics* const errors = workspace_.errorsToShow())
        covered_.push_back(drawErrors(workspace_, *errors, room, actions_));
    if (showsHelp_)
        covered_.push_back(drawHelp(room));
    if (playback != nullptr && playback->destination())
        drawNotice("Replaying " + clockText(playback->time()) + " of " + clockText(playback->destination().value_or(0)),
                   room);
    else if (!notice_.empty())
        drawNotice(notice_, room);
}

} // namespace sp::app
