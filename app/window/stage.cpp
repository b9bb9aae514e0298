#include "app/window/stage.hpp"

#include "app/io/bundled.hpp"
#include "engine/base/text.hpp"

#include <SFML/Graphics/Image.hpp>

#include <algorithm>
#include <utility>

namespace sp::app {
namespace {

sf::Vector2u fittedToScreen(Size size) {
    const sf::VideoMode screen = sf::VideoMode::getDesktopMode();
    const double scale = std::min({1.0, 1.0 * screen.width / size.width, 1.0 * screen.height / size.height});
    if (scale <= 0) // the server does not tell its size
        return {size.width, size.height};
    return {std::max(static_cast<unsigned>(size.width * scale), 1U),
            std::max(static_cast<unsigned>(size.height * scale), 1U)};
}

sf::String windowTitle(const std::string& title) {
    const std::u32string points = codePoints(printable(title, 200));
    return sf::String::fromUtf32(points.begin(), points.end());
}

} // namespace

Stage::Stage(Size size, bool isExact, bool fullscreen, std::string title, Pace pace)
    : size_(isExact ? sf::Vector2u(size.width, size.height) : fittedToScreen(size)), isExact_(isExact),
      fullscreen_(fullscreen), title_(std::move(title)), pace_(pace) {
    create();
}

void Stage::create() {
    desktop_.reset();
    window_.create(fullscreen_ ? sf::VideoMode::getDesktopMode() : sf::VideoMode(size_.x, size_.y), windowTitle(title_),
                   fullscreen_ ? sf::Style::Fullscreen : sf::Style::Default);
    window_.setTitle(windowTitle(title_)); // only this sets the UTF-8 title
    window_.setVerticalSyncEnabled(pace_ == Pace::Monitor);
    if (sf::Image icon; icon.loadFromFile((dataFolder() / "assets/icon-64.png").string()))
        window_.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
    desktop_ = std::make_unique<Desktop>(window_);
    showsHand_ = false;
    // A shade faster than the monitor, so that the two paces never beat against each other.
    if (pace_ == Pace::Monitor)
        frameInterval_ = std::chrono::microseconds(static_cast<int>(0.97e6 / desktop_->refreshRate()));
}

void Stage::toggleFullscreen() {
    if (!fullscreen_) {
        isExact_ |= window_.getSize() != size_;
        size_ = window_.getSize();
    }
    fullscreen_ = !fullscreen_;
    create();
}

void Stage::fit(Size size) {
    isExact_ |= !fullscreen_ && window_.getSize() != size_;
    if (isExact_)
        return;
    size_ = fittedToScreen(size);
    if (!fullscreen_ && window_.getSize() != size_)
        window_.setSize(size_);
}

void Stage::setTitle(const std::string& title) {
    if (title != title_)
        window_.setTitle(windowTitle(title_ = title));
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
