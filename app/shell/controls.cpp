// The half of the player that answers the author: events go to a panel, to the player itself or to the scene.
#include "app/io/png.hpp"
#include "app/shell/player.hpp"
#include "engine/base/text.hpp"

#include <spdlog/spdlog.h>

namespace sp::app {
namespace {

bool hears(const Scene& scene, Key key) {
    return std::ranges::any_of(scene.commands, [&](const Command& command) {
        return command.tag == Tag::Key && scene.clausesOf(command).key == key;
    });
}

bool isModifier(sf::Keyboard::Key code) {
    return code >= sf::Keyboard::LControl && code <= sf::Keyboard::RSystem;
}

/// Finer than a pointer can aim, and short to write.
double toHundredths(double value) {
    return std::round(value * 100) / 100;
}

} // namespace

void Player::handle(const sf::Event& event) {
    if (overlay_.isVisible()) {
        overlay_.handle(event);
        framesOwed_ = Overlay::framesToSettle;
    }
    switch (event.type) {
    case sf::Event::Closed: isOpen_ = false; break;
    case sf::Event::Resized:
        wasResized_ = true;
        invalidate();
        break;
    case sf::Event::MouseMoved:
        pointer_ = Vec{static_cast<double>(event.mouseMove.x), static_cast<double>(event.mouseMove.y)};
        pointerMoved_ = cursorIsStale_ = true;
        break;
    case sf::Event::MouseLeft:
        if (!sceneHasButton_)
            pointer_.reset();
        pointerMoved_ = true;
        break;
    case sf::Event::MouseButtonPressed:
    case sf::Event::MouseButtonReleased:
        handleButton(event.mouseButton, event.type == sf::Event::MouseButtonPressed);
        break;
    case sf::Event::KeyPressed:
    case sf::Event::KeyReleased: handleKey(event.key, event.type == sf::Event::KeyPressed); break;
    case sf::Event::LostFocus: releaseKeys(); break;
    default: break;
    }
}

/// Their real releases will go to another window.
void Player::releaseKeys() {
    for (int code = 0; code < sf::Keyboard::KeyCount; ++code) {
        sf::Event::KeyEvent key{};
        key.code = static_cast<sf::Keyboard::Key>(code);
        handleKey(key, false);
    }
}

void Player::handleKey(const sf::Event::KeyEvent& key, bool isDown) {
    if (key.code < 0 || static_cast<std::size_t>(key.code) >= keyNames().size())
        return;
    const auto code = static_cast<std::size_t>(key.code);
    const bool repeats = isDown && keysDown_[code];
    keysDown_[code] = isDown;
    if (const std::optional<Action> action = isDown ? actionFor(key) : std::nullopt) {
        if (!repeats || action == Action::Step || action == Action::StepBack)
            perform(*action);
        return;
    }
    Playback* const playback = workspace_.playback();
    const bool isForScene = isDown ? !repeats && !key.control && !overlay_.wantsKeys() : sceneHasKey_[code];
    if (playback == nullptr || !isForScene)
        return;
    // Ctrl or Alt on its way to a shortcut must not take over from a replay.
    if (isDown && isModifier(key.code) && !hears(playback->world().scene(), static_cast<Key>(code)))
        return;
    sceneHasKey_[code] = isDown;
    playback->input({0, isDown ? Input::Type::KeyDown : Input::Type::KeyUp, static_cast<Key>(code)});
}

void Player::handleButton(const sf::Event::MouseButtonEvent& button, bool isDown) {
    const Playback* const playback = workspace_.playback();
    if (button.button != sf::Mouse::Left || playback == nullptr)
        return;
    const Vec pixel{static_cast<double>(button.x), static_cast<double>(button.y)};
    pointer_ = pixel;
    const sp::draw::Letterbox box = letterbox(playback->world().scene());
    if (isDown ? overlay_.covers(pixel) || !box.holds(pixel) : !sceneHasButton_)
        return;
    if (isDown && overlay_.isInspecting() && (keysDown_[sf::Keyboard::LControl] || keysDown_[sf::Keyboard::RControl]))
        return overlay_.pick(box.toScene(pixel));
    sceneHasButton_ = true;
    sendPointer(isDown ? Input::Type::Press : Input::Type::Release);
    sceneHasButton_ = isDown;
}

void Player::sendPointer(Input::Type type) {
    pointerMoved_ = false;
    Playback* const playback = workspace_.playback();
    if (playback == nullptr)
        return;
    const sp::draw::Letterbox box = letterbox(playback->world().scene());
    if (pointer_ && (sceneHasButton_ || (box.holds(*pointer_) && !overlay_.covers(*pointer_)))) {
        const Vec point = box.toScene(*pointer_);
        playback->input({0, type, {}, {toHundredths(point.x), toHundredths(point.y)}});
    } else if (const std::optional<Vec> last = playback->world().pointer(); last && box.holds(box.toPixel(*last))) {
        playback->input({0, type, {}, box.justOutside(*last)});
    }
}

void Player::handleDrop(const std::vector<std::filesystem::path>& files) {
    if (files.empty())
        return overlay_.announce("Only files on this computer can be played");
    const auto scene = std::ranges::find_if(
        files, [](const std::filesystem::path& file) { return equalIgnoringCase(file.extension().string(), ".xml"); });
    workspace_.open(scene != files.end() ? *scene : files.front());
    framesOwed_ = Overlay::framesToSettle;
    skipsTime_ = true;
}

void Player::perform(Action action) {
    framesOwed_ = Overlay::framesToSettle;
    switch (action) {
    case Action::Help:
    case Action::TimeBar:
    case Action::Inspector: overlay_.toggle(action); break;
    case Action::DismissErrors: workspace_.dismissErrors(); break;
    case Action::Welcome: workspace_.close(); break;
    case Action::Quit: isOpen_ = false; break;
    case Action::Fullscreen: stage_.toggleFullscreen(); break;
    default:
        if (Playback* const playback = workspace_.playback())
            control(*playback, action);
    }
}

void Player::control(Playback& playback, Action action) {
    switch (action) {
    case Action::Screenshot: saveScreenshot(playback); break;
    case Action::Restart: playback.restart(); break;
    case Action::Pause: playback.setPaused(!playback.isPaused()); break;
    case Action::StepBack: playback.step(-1); break;
    case Action::Step: playback.step(1); break;
    default:
        playback.changeSpeed(action == Action::Faster ? 1 : -1);
        overlay_.announce("Speed \u00d7" + formatNumber(playback.speed(), 4));
    }
}

void Player::saveScreenshot(const Playback& playback) {
    std::filesystem::path path;
    std::error_code ignored;
    for (int number = 1; path.empty() || std::filesystem::exists(path, ignored); ++number)
        path = fmt::format("{}-{}.png", playback.file().stem().string(), number);
    try {
        savePng(renderer_.capture(playback.world(), playback.time()), path);
        spdlog::info("saved {}", quotePath(std::filesystem::absolute(path)));
        overlay_.announce("Saved " + quotePath(std::filesystem::absolute(path)));
    } catch (const std::runtime_error& failure) {
        spdlog::error("{}", failure.what());
        overlay_.announce(failure.what());
    }
    skipsTime_ = true;
}

} // namespace sp::app
