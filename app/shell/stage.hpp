#pragma once

#include "app/platform/desktop.hpp"
#include "app/shell/options.hpp"

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Window/Cursor.hpp>

namespace sp::app {

/// The window itself: its size, title, cursor and pace.
class Stage {
public:
    enum class Pace : std::uint8_t { Monitor, Unlimited };

    /// `size` is shrunk to fit the monitor, unless `isExact`.
    Stage(Size size, bool isExact, const std::string& title, Pace pace);

    [[nodiscard]] sf::RenderWindow& window() { return window_; }
    [[nodiscard]] Desktop& desktop() { return desktop_; }
    /// The least time between frames. Vsync paces them where there is one; this serves where there is not.
    [[nodiscard]] std::chrono::microseconds frameInterval() const { return frameInterval_; }

    void toggleFullscreen();
    /// In proportion, if it is too large.
    [[nodiscard]] Size shrunkToMonitor(Size size) const;
    /// Resizes a window whose size nobody has chosen, as far as the monitor allows.
    void fit(Size size);
    void setTitle(const std::string& title);
    void showHand(bool shows);

private:
    void noteChosenSize();
    void centre();
    [[nodiscard]] sf::Vector2i spareRoom() const;

    sf::IntRect monitor_ = monitorAt(std::nullopt);
    /// When not fullscreen.
    sf::Vector2u size_;
    bool isExact_;
    bool fullscreen_ = false;
    // The cursors outlive the window that shows them.
    std::optional<sf::Cursor> hand_;
    std::optional<sf::Cursor> arrow_;
    sf::RenderWindow window_;
    Desktop desktop_;
    std::chrono::microseconds frameInterval_{};
    bool showsHand_ = false;
};

} // namespace sp::app
