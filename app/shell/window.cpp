#include "app/shell/window.hpp"

#include "app/io/output.hpp"
#include "app/shell/sfml.hpp"
#include "engine/base/text.hpp"
#include "engine/files/bundled.hpp"
#include "engine/picture/decode.hpp"

#include <SFML/System/String.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace sp::app {
namespace {

Extent rounded(Vec size) {
    const auto whole = [](double side) { return static_cast<unsigned>(std::max(std::lround(side), 1L)); };
    return {whole(size.x), whole(size.y)};
}

std::uintptr_t activate(sf::Window& window) {
    if (!window.setActive())
        throw Failure("the window has no OpenGL context");
    return std::bit_cast<std::uintptr_t>(sfml::handleOf(window)); // a number or a pointer, as the system has it
}

void setIcon(sf::Window& window) {
    try {
        sfml::setIcon(window, picture::readImage(files::File(files::dataFolder() / "assets/icon-64.png")));
    } catch (const files::FileError& error) {
        spdlog::debug("the window has no icon: {}", error.what());
    }
}

} // namespace

/// SFML names the window's class after its first title, and the desktop entry finds the window by its class.
Window::Window(Vec scene, std::optional<Extent> chosen, const std::string& title, Pace pace)
    : isSizeChosen_(chosen.has_value()), fitted_(chosen.value_or(rounded(sizeFor(scene)))), ownSizes_{fitted_},
      window_(sfml::videoMode({fitted_.width, fitted_.height}), "scene-player"), native_(activate(window_)) {
    frame_ = native_.state().frame;
    if (const Extent framed = rounded(sizeFor(scene)); !isSizeChosen_ && framed != fitted_)
        resize(framed);
    centre(fitted_);
    setTitle(title);
    setIcon(window_);
    window_.setVerticalSyncEnabled(pace == Pace::Monitor);
    // A shade faster than the monitor, so that the two paces never beat against each other.
    if (pace == Pace::Monitor)
        frameInterval_ = std::chrono::microseconds(static_cast<int>(0.97e6 / refreshRate()));
}

Vec Window::size() const {
    return native_.state().size.vec();
}

Vec Window::room() const {
    return {std::max(static_cast<double>(monitor_.workArea.width) - frame_.width, 1.0),
            std::max(static_cast<double>(monitor_.workArea.height) - frame_.height, 1.0)};
}

Vec Window::sizeFor(Vec scene) const {
    return scene * std::min({scale_, room().x / scene.x, room().y / scene.y});
}

bool Window::followScale() {
    if (native_.state().scale == scale_)
        return false;
    const double growth = native_.state().scale / scale_;
    scale_ = native_.state().scale;
    const auto grown = [&](Extent size) { return rounded(size.vec() * growth); };
    std::ranges::transform(ownSizes_, ownSizes_.begin(), grown);
    fitted_ = grown(fitted_);
    findMonitor();
    return true;
}

void Window::fit(Vec size) {
    const WindowState& state = native_.state();
    const bool isOwnSize = std::ranges::count(ownSizes_, state.size) > 0;
    if (state.isFullscreen || state.isMaximised || sizeToRestore_) {
        if (!isOwnSize)
            ownSizes_.push_back(state.size);
        return;
    }
    frame_ = state.frame;
    const auto wanted = [&] { return rounded({std::min(size.x, room().x), std::min(size.y, room().y)}); };
    if (isSizeChosen_ || wanted() == fitted_)
        return;
    isSizeChosen_ = !isOwnSize;
    if (isSizeChosen_)
        return;
    findMonitor();
    const sf::Vector2i corner = window_.getPosition();
    resize(wanted());
    if (const sf::Vector2i furthest = furthestCorner(fitted_); corner.x > furthest.x || corner.y > furthest.y)
        window_.setPosition({std::min(corner.x, furthest.x), std::min(corner.y, furthest.y)});
}

void Window::toggleFullscreen() {
    if (native_.askToToggleFullscreen())
        return;
    if (const std::optional<Extent> size = std::exchange(sizeToRestore_, std::nullopt)) {
        native_.resize(*size);
        centre(*size);
        return;
    }
    sizeToRestore_ = native_.state().size;
    findMonitor();
    const Extent whole{static_cast<unsigned>(monitor_.whole.width), static_cast<unsigned>(monitor_.whole.height)};
    ownSizes_.push_back(whole);
    window_.setPosition({monitor_.whole.x, monitor_.whole.y});
    native_.resize(whole);
}

void Window::resize(Extent size) {
    fitted_ = size;
    if (std::ranges::count(ownSizes_, size) == 0)
        ownSizes_.push_back(size);
    native_.resize(size);
}

sf::Vector2i Window::furthestCorner(Extent size) const {
    return {monitor_.workArea.x + static_cast<int>(std::max(room().x - size.width, 0.0)),
            monitor_.workArea.y + static_cast<int>(std::max(room().y - size.height, 0.0))};
}

void Window::centre(Extent size) {
    window_.setPosition((sf::Vector2i(monitor_.workArea.x, monitor_.workArea.y) + furthestCorner(size)) / 2);
}

void Window::findMonitor() {
    const sf::Vector2i middle =
        window_.getPosition() + sf::Vector2i(static_cast<int>(size().x / 2), static_cast<int>(size().y / 2));
    monitor_ = monitorAt(Point{middle.x, middle.y});
}

void Window::setTitle(const std::string& title) {
    if (std::exchange(title_, title) == title)
        return;
    const std::u32string points = codePoints(printable(title, 200));
    window_.setTitle(sf::String::fromUtf32(points.begin(), points.end()));
}

void Window::present(const PixelRect& changed) {
    const bool isKept = !std::exchange(isInvalid_, false) && native_.presentPart(changed);
    if (!isKept)
        window_.display();
    contents_ = isKept ? gl::Contents::LastFrame : gl::Contents::Unknown;
}

std::string Window::clipboard() {
    const auto utf8 = sf::Clipboard::getString().toUtf8();
    return {utf8.begin(), utf8.end()};
}

} // namespace sp::app
