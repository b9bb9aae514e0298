#include "app/shell/player.hpp"

#include <thread>

namespace sp::app {
namespace {

using std::chrono::duration_cast;
using std::chrono::microseconds;

constexpr Size welcomeSize{900, 600};
/// A turn that comes later than planned makes up this much at most. The rest was a stall, and is dropped.
constexpr std::chrono::milliseconds longestDelay{250};
/// After this many turns with no event and nothing to draw, timers are served at half the frame rate, as waking is most
/// of their cost.
constexpr unsigned turnsBeforeDozing = 30;

Size sizeOf(const Playback* playback) {
    return playback == nullptr ? welcomeSize : Size{playback->firstScene().width, playback->firstScene().height};
}

std::string titleOf(const Playback* playback) {
    return playback == nullptr ? "scene-player" : playback->world().scene().title;
}

} // namespace

Player::Player(Workspace& workspace, const WindowOptions& options, Stage::Pace pace)
    : workspace_(workspace), exitAfter_(options.exitAfter.value_or(never)),
      stage_(options.size.value_or(sizeOf(workspace.playback())), options.size.has_value(),
             titleOf(workspace.playback()), pace),
      overlay_(workspace) {
    if (options.fullscreen)
        stage_.toggleFullscreen();
}

void Player::run() {
    const Clock::time_point opened = Clock::now();
    Clock::time_point last = opened;
    std::optional<Clock::duration> planned = Clock::duration::zero();
    while (isOpen_) {
        const Clock::time_point now = Clock::now();
        const Clock::duration elapsed = planned ? std::min(now - last, *planned + longestDelay) : now - last;
        last = now;
        turn(elapsed);
        if (std::exchange(skipsTime_, false))
            last = Clock::now();

        const Playback* const playback = workspace_.playback();
        const Time shown =
            playback != nullptr ? shownTime_ : duration_cast<microseconds>(Clock::now() - opened).count();
        if (shown >= exitAfter_ || !isOpen_)
            return;
        planned = timeToSleep();
        if (playback == nullptr && exitAfter_ < never)
            planned =
                std::min<Clock::duration>(microseconds(exitAfter_ - shown), planned.value_or(Clock::duration::max()));
        if (!planned)
            stage_.desktop().wait(std::nullopt, workspace_.watcher());
        else if (now + *planned > nextFrame_)
            stage_.desktop().wait(std::chrono::ceil<microseconds>(now + *planned - Clock::now()), workspace_.watcher());
        // A pointer can report a thousand times a second; that is no reason to draw so often.
        std::this_thread::sleep_until(nextFrame_);
    }
}

void Player::turn(Clock::duration elapsed) {
    const Clock::time_point began = Clock::now();
    nextFrame_ = began + stage_.frameInterval();
    // Time passes first, so that input that ends a long sleep belongs to now.
    if (Playback* const playback = workspace_.playback())
        playback->update(elapsed, exitAfter_);
    stats_.updateMilliseconds = millisecondsSince(began);

    quietTurns_ = std::min(quietTurns_ + 1, turnsBeforeDozing);
    if (stage_.desktop().hasEvents()) {
        quietTurns_ = 0;
        for (sf::Event event{}; stage_.window().pollEvent(event);)
            handle(event);
    }
    if (pointerMoved_)
        sendPointer(Input::Type::Move);
    if (const auto files = stage_.desktop().takeDrop())
        handleDrop(*files);
    if (stage_.desktop().takeExposure())
        invalidate();
    if (workspace_.update())
        framesOwed_ = Overlay::framesToSettle;
    followScene();
    stage_.fit(overlay_.windowFor(stage_.shrunkToMonitor(sizeOf(workspace_.playback()))));

    if (needsFrame())
        draw();
    updateCursor();
    for (const Action action : overlay_.takeActions())
        perform(action);
}

void Player::followScene() {
    const Playback* const playback = workspace_.playback();
    const std::shared_ptr<const Scene> scene = playback != nullptr ? playback->world().sharedScene() : nullptr;
    if (scene == shownScene_)
        return;
    shownScene_ = scene;
    stage_.setTitle(titleOf(playback));
    framesOwed_ = Overlay::framesToSettle;
    skipsTime_ = true;
}

bool Player::needsFrame() const {
    const Playback* const playback = workspace_.playback();
    if (framesOwed_ > 0 || overlay_.isAnimating())
        return true;
    if (playback == nullptr || playback->time() == shownTime_)
        return false;
    return playback->time() < shownTime_ || playback->world().lastVisibleChange() > shownTime_ ||
           playback->time() >= std::min(renderer_.nextFrameChange(), exitAfter_);
}

sp::draw::Letterbox Player::letterbox(const Scene& scene) {
    const sf::Vector2u size = stage_.window().getSize();
    return {scene, overlay_.roomForScene({static_cast<double>(size.x), static_cast<double>(size.y)})};
}

void Player::draw() {
    const Clock::time_point began = Clock::now();
    quietTurns_ = 0;
    sf::RenderWindow& window = stage_.window();
    overlay_.prepare();
    framesOwed_ = overlay_.isVisible() ? std::max(framesOwed_ - 1, 0) : 0;
    if (std::exchange(wasResized_, false))
        invalidate(); // Mesa's back buffer takes the new size only after a frame
    sp::draw::Letterbox box;
    if (const Playback* const playback = workspace_.playback()) {
        box = letterbox(playback->world().scene());
        shownTime_ = playback->time();
        renderer_.compose(playback->world(), shownTime_, box);
        stats_.composeMilliseconds = millisecondsSince(began);
        stats_.drawCalls = renderer_.drawCalls();
        renderer_.draw({window.getSize().x, window.getSize().y});
    } else {
        window.clear();
    }
    if (overlay_.draw(window, box, stats_))
        framesOwed_ = Overlay::framesToSettle;
    window.display();
    stats_.frameMilliseconds = millisecondsSince(began);
}

void Player::updateCursor() {
    const Playback* const playback = workspace_.playback();
    const Time now = playback != nullptr ? playback->world().now() : 0;
    if (std::exchange(cursorTime_, now) == now && !cursorIsStale_)
        return;
    cursorIsStale_ = false;
    bool showsHand = false;
    if (playback != nullptr && pointer_ && !overlay_.covers(*pointer_)) {
        const World& world = playback->world();
        const sp::draw::Letterbox box = letterbox(world.scene());
        const ObjectId object = box.holds(*pointer_) ? world.topmostAt(box.toScene(*pointer_), pressTags) : none;
        showsHand = object != none && world.scene().kindOf(object).cursor == Cursor::Hand;
    }
    stage_.showHand(showsHand);
}

/// Counted from the start of the turn; nothing if only an event can wake the player.
std::optional<Clock::duration> Player::timeToSleep() {
    const Playback* const playback = workspace_.playback();
    if (needsFrame() ||
        (playback != nullptr && !playback->isPaused() && playback->world().lastVisibleChange() > shownTime_))
        return Clock::duration::zero();
    std::optional<Clock::duration> sleep;
    if (playback != nullptr)
        sleep = playback->timeUntilWork(std::min(renderer_.nextFrameChange(), exitAfter_));
    for (const std::optional<Clock::time_point>& check : {workspace_.nextCheck(), overlay_.nextCheck()}) {
        if (check)
            sleep = std::min(sleep.value_or(Clock::duration::max()), *check - Clock::now());
    }
    const Clock::duration least = stage_.frameInterval() * (quietTurns_ == turnsBeforeDozing ? 2 : 0);
    return sleep ? std::max(*sleep, least) : sleep;
}

} // namespace sp::app
