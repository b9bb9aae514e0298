#include "app/shell/player.hpp"

#include "app/platform/process.hpp"

#include <array>
#include <thread>
#include <utility>

namespace sp::app {
namespace {

using std::chrono::microseconds;

Vec sizeOf(const Session* session) {
    constexpr Vec welcomeSize{900, 600};
    if (session == nullptr)
        return welcomeSize;
    return Extent{session->firstScene().width, session->firstScene().height}.vec();
}

std::string titleOf(const Session* session) {
    return session == nullptr ? "scene-player" : session->world().title();
}

} // namespace

Player::Player(Project& project, const Wakeup& wakeup, const WindowOptions& options, Window::Pace pace)
    : project_(project), wakeup_(wakeup), exitAfter_(options.exitAfter.value_or(never)),
      window_(sizeOf(project.session()), options.size, titleOf(project.session()), pace),
      pacer_(window_.frameInterval(), Clock::now()), view_(wakeup),
      overlay_(project, options.audience, window_.scale()), mapper_(options.audience) {
    // A single frame has nothing to reload, and the kernel takes 15 ms to give up a watch.
    if (options.audience == Audience::Author && exitAfter_ != 0 && pace == Window::Pace::Monitor)
        liveReload_.emplace();
    if (options.fullscreen)
        window_.toggleFullscreen();
}

void Player::run() {
    const Clock::time_point opened = Clock::now();
    pacer_.dropTimeUpTo(opened);
    for (Clock::duration slept{};;) {
        const Clock::time_point began = Clock::now();
        turn(pacer_.beginTurn(began, std::exchange(slept, {})));
        if (std::exchange(dropsTime_, false))
            pacer_.dropTimeUpTo(Clock::now());
        if (!isOpen_)
            return;
        if (hasReachedEnd(opened) || wasInterrupted())
            return void(project_.finishSaving());

        const bool endsByWallClock = project_.session() == nullptr && exitAfter_ < never;
        const Pacer::Sleep sleep = pacer_.planSleep(
            Clock::now(), earliest({nextWork(began), endsByWallClock ? std::optional(opened + microseconds(exitAfter_))
                                                                     : std::nullopt}));
        if (sleep.wakeable > Clock::duration::zero() && !window_.native().hasEvents()) {
            const std::array handles = {window_.native().handle(), wakeup_.handle(),
                                        liveReload_ ? liveReload_->handle() : -1};
            slept = sleepUntilReady(handles, std::chrono::ceil<microseconds>(sleep.wakeable));
        }
        std::this_thread::sleep_until(sleep.notBefore);
    }
}

bool Player::hasReachedEnd(Clock::time_point opened) const {
    const Session* const session = project_.session();
    if (session == nullptr)
        return exitAfter_ < never && Clock::now() >= opened + microseconds(exitAfter_);
    return (window_.isVisible() ? view_.shownTime() : session->transport().time) >= exitAfter_;
}

void Player::turn(Clock::duration elapsed) {
    const Clock::time_point began = Clock::now();
    wakeup_.take();
    overlay_.update(began, view_.progress());
    // Time passes first, so that input that ends a long sleep belongs to now. None passes in a scene that is still
    // waiting for its pictures.
    if (Session* const session = project_.session())
        session->update(view_.progress().isComplete() ? elapsed : Clock::duration::zero(), exitAfter_);
    stats_.updateMilliseconds = millisecondsSince(began);

    followProject();
    takeEvents();
    followProject();
    followRequests();
    if (needsFrame())
        perform(drawFrame());
    view_.lookAhead(project_);
    playSound();
    updateCursor();
    if (liveReload_)
        liveReload_->update(project_, began);
}

void Player::takeEvents() {
    const std::vector<Event> events = window_.native().takeEvents();
    for (auto event = events.begin(); event != events.end(); ++event) {
        const auto isMove = [&](auto at) {
            return at != events.end() && std::holds_alternative<event::PointerMove>(*at);
        };
        if (!isMove(event) || !isMove(std::next(event))) // of several moves in one turn, only the last would be seen
            handle(*event);
    }
}

void Player::followProject() {
    if (project_.update())
        overlay_.invalidate();
    if (view_.follow(project_)) {
        if (project_.session() != nullptr && project_.session()->world().scene().stores)
            deferInterrupts(); // so that a logout saves the game as closing does
        if (view_.progress().isComplete())
            project_.notePicturesDecoded();
        invalidate();
        dropsTime_ = true;
        cursorTime_.reset();
    }
    window_.setTitle(titleOf(project_.session())); // which follows the language too
    overlay_.update(Clock::now(), view_.progress());
    if (window_.followScale())
        overlay_.setScale(window_.scale());
    window_.fit(overlay_.windowFor(window_.sizeFor(sizeOf(project_.session()))));
    window_.native().setTakesText(overlay_.isInspecting() || project_.interests().takesText);
}

void Player::followRequests() {
    const WindowRequests requests =
        project_.session() != nullptr ? project_.session()->takeWindowRequests() : WindowRequests{};
    if (requests.fullscreen && requests.fullscreen != (window_.isFullscreen() ? Fullscreen::On : Fullscreen::Off))
        perform(Operation::Fullscreen);
    if (requests.quits)
        close();
    std::string words;
    for (const std::string& notice : project_.takeNotices())
        words += (words.empty() ? "" : "\n") + notice;
    if (words.empty())
        return;
    overlay_.announce(std::move(words));
    invalidate();
}

void Player::close() {
    isOpen_ = !project_.finishSaving() && !std::exchange(hasHeldOpen_, true);
}

void Player::playSound() {
    Session* const session = project_.session();
    if (session == nullptr)
        speaker_.play({.cues = {}, .loops = {}, .levels = {}, .isInterrupted = true}, Clock::now());
    else if (!project_.isSeeking())
        speaker_.play(session->takeSounds(), Clock::now());
}

/// While pictures are decoded or a run is replayed, the last frame stays up until there is progress to show. A hidden
/// window is not drawn at all: it would cost as much as ever, and some drivers hold its swap for a second.
bool Player::isDrawable() const {
    const bool isWaiting = !view_.progress().isComplete() || project_.isSeeking();
    return window_.isVisible() && (!isWaiting || overlay_.showsProgress());
}

bool Player::needsFrame() const {
    const Session* const session = project_.session();
    if (!isDrawable())
        return false;
    if (framesOwed_ > 0 || overlay_.nextFrame().value_or(Clock::time_point::max()) <= Clock::now())
        return true;
    return session != nullptr && view_.isStale(*session, exitAfter_);
}

std::optional<draw::Letterbox> Player::letterbox() const {
    if (project_.session() == nullptr)
        return std::nullopt;
    return draw::Letterbox(project_.session()->world().scene(), overlay_.roomForScene(window_.size()));
}

Actions Player::drawFrame() {
    const Clock::time_point began = Clock::now();
    pacer_.noteActivity();
    framesOwed_ = std::max(framesOwed_ - 1, 0);
    const draw::Letterbox box = letterbox().value_or(draw::Letterbox());
    overlay_.prepareFrame();
    const Session* const session = project_.session();
    const std::optional<World> preview = session != nullptr ? layout_.preview(session->world()) : std::nullopt;
    const World* const shown = preview ? &*preview : session != nullptr ? &session->world() : nullptr;
    const Time time = session != nullptr ? session->transport().time : 0;
    const PixelRect changed = view_.draw(shown, time, box, window_.size(), window_.contents(), stats_);
    Actions actions = overlay_.draw(shown, window_.size(), box, stats_);
    if (overlay_.isVisible())
        window_.invalidate();
    window_.present(changed);
    stats_.frameMilliseconds = millisecondsSince(began);
    return actions;
}

void Player::updateCursor() {
    const Session* const session = project_.session();
    const Time now = session != nullptr ? session->world().now() : 0;
    if (std::exchange(cursorTime_, now) == now)
        return;
    const std::optional<Vec> pointer = mapper_.pointer();
    const std::optional<draw::Letterbox> box = letterbox();
    const bool isOverScene = box && pointer && box->holds(*pointer) && !overlay_.covers(*pointer);
    if (view_.progress().isComplete()) // a hit test could wait for a picture
        window_.native().setCursor(isOverScene ? session->world().cursorAt(box->toScene(*pointer)) : Cursor::Arrow);
}

/// Nothing if only an event can bring any.
std::optional<Clock::time_point> Player::nextWork(Clock::time_point turnBegan) const {
    const Session* const session = project_.session();
    std::optional<Clock::duration> untilScene;
    if (session != nullptr && (view_.progress().isComplete() || project_.isSeeking()))
        untilScene =
            session->timeUntilWork(std::min(window_.isVisible() ? view_.nextChange(*session) : never, exitAfter_));
    return earliest({needsFrame() ? std::optional(turnBegan) : std::nullopt,
                     untilScene ? std::optional(turnBegan + *untilScene) : std::nullopt,
                     isDrawable() ? overlay_.nextFrame() : std::nullopt,
                     window_.isVisible() ? overlay_.whenProgressShows() : std::nullopt, project_.nextCheck(),
                     speaker_.nextCheck(), liveReload_ ? liveReload_->nextCheck() : std::nullopt});
}

} // namespace sp::app
