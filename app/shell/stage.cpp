#include "app/shell/stage.hpp"

#include "app/platform/bundled.hpp"
#include "engine/base/text.hpp"

#include <SFML/Graphics/Image.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace sp::app {
namespace {

sf::Vector2u asVector(Size size) {
    return {size.width, size.height};
}

sf::Vector2u sizeOf(sf::IntRect area) {
    return sf::Vector2u(sf::Vector2i(area.width, area.height));
}

sf::String windowTitle(const std::string& title) {
    const std::u32string points = codePoints(printable(title, 200));
    return sf::String::fromUtf32(points.begin(), points.end());
}

} // namespace

Stage::Stage(Size size, bool isExact, const std::string& title, Pace pace)
    : size_(asVector(isExact ? size : shrunkToMonitor(size))), isExact_(isExact),
      window_(sf::VideoMode(size_.x, size_.y), windowTitle(title)), desktop_(window_) {
    centre();        // SFML 2.5 goes by the screen's width on both axes
    setTitle(title); // only this sets the UTF-8 title
    window_.setVerticalSyncEnabled(pace == Pace::Monitor);
    if (sf::Image icon; icon.loadFromFile((dataFolder() / "assets/icon-64.png").string()))
        window_.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
    // A shade faster than the monitor, so that the two paces never beat against each other.
    if (pace == Pace::Monitor)
        frameInterval_ = std::chrono::microseconds(static_cast<int>(0.97e6 / desktop_.refreshRate()));
}

void Stage::toggleFullscreen() {
    if (!fullscreen_)
        noteChosenSize();
    fullscreen_ = !fullscreen_;
    const bool isManaged = desktop_.askFullscreen(fullscreen_);
    if (!fullscreen_) {
        window_.setSize(size_);
        if (!isManaged)
            centre();
    } else if (!isManaged) {
        window_.setPosition({monitor_.left, monitor_.top});
        window_.setSize(sizeOf(monitor_));
    }
}

Size Stage::shrunkToMonitor(Size size) const {
    const double scale = std::min({1.0, 1.0 * monitor_.width / size.width, 1.0 * monitor_.height / size.height});
    return {std::max(static_cast<unsigned>(std::lround(size.width * scale)), 1U),
            std::max(static_cast<unsigned>(std::lround(size.height * scale)), 1U)};
}

void Stage::fit(Size size) {
    const sf::Vector2u fitted(std::min(size.width, sizeOf(monitor_).x), std::min(size.height, sizeOf(monitor_).y));
    if (fullscreen_ || fitted == size_)
        return;
    noteChosenSize();
    if (isExact_)
        return;
    size_ = fitted;
    const sf::Vector2i corner = window_.getPosition();
    monitor_ = monitorAt(corner);
    const sf::Vector2i furthest = sf::Vector2i(monitor_.left, monitor_.top) + spareRoom();
    window_.setSize(size_);
    if (corner.x > furthest.x || corner.y > furthest.y)
        window_.setPosition({std::min(corner.x, furthest.x), std::min(corner.y, furthest.y)});
}

void Stage::noteChosenSize() {
    isExact_ |= window_.getSize() != size_;
    size_ = window_.getSize();
}

void Stage::centre() {
    window_.setPosition(sf::Vector2i(monitor_.left, monitor_.top) + spareRoom() / 2);
}

sf::Vector2i Stage::spareRoom() const {
    const sf::Vector2i size(size_);
    return {std::max(monitor_.width - size.x, 0), std::max(monitor_.height - size.y, 0)};
}

void Stage::setTitle(const std::string& title) {
    window_.setTitle(windowTitle(title));
}

void Stage::showHand(bool shows) {
    if (std::exchange(showsHand_, shows) == shows)
        return;
    std::optional<sf::Cursor>& cursor = shows ? hand_ : arrow_;
    if (!cursor)
        cursor.emplace().loadFromSystem(shows ? sf::Cursor::Hand : sf::Cursor::Arrow);
    window_.setMouseCursor(*cursor);
}

} // namespace sp::app
