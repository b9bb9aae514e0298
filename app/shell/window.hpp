#pragma once

#include "app/platform/display.hpp"
#include "app/platform/native_window.hpp"
#include "engine/gl/contents.hpp"

#include <SFML/Window/Window.hpp>

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace sp::app {

/// The window itself: its size, place and title, and its OpenGL context, which is current while it lives.
class Window {
public:
    enum class Pace : std::uint8_t { Monitor, Unlimited };

    /// It is of `chosen` pixels, or else of sizeFor(scene).
    Window(Vec scene, std::optional<Extent> chosen, const std::string& title, Pace pace);

    [[nodiscard]] NativeWindow& native() { return native_; }
    /// In pixels.
    [[nodiscard]] Vec size() const;
    [[nodiscard]] bool isVisible() const { return native_.state().isVisible; }
    /// Pixels to a point of a panel, and to a pixel of a scene that fits.
    [[nodiscard]] double scale() const { return scale_; }
    /// The least time between frames. Vsync paces them where there is one; this serves where there is not.
    [[nodiscard]] std::chrono::microseconds frameInterval() const { return frameInterval_; }

    /// The pixels that a scene takes: scaled for the screen, and shrunk in proportion if the work area is too small.
    [[nodiscard]] Vec sizeFor(Vec scene) const;
    /// Takes on the scale of the monitor that the window is now on. Whether that is another.
    bool followScale();
    /// Resizes a window whose size nobody has chosen, as far as the work area allows.
    void fit(Vec size);
    [[nodiscard]] bool isFullscreen() const { return native_.state().isFullscreen || sizeToRestore_; }
    void toggleFullscreen();
    void setTitle(const std::string& title);
    /// What the back buffer holds.
    [[nodiscard]] gl::Contents contents() const { return contents_; }
    /// The next frame is shown whole, and nothing of it is kept.
    void invalidate() { isInvalid_ = true; }
    /// Shows what has been drawn, which differs from the last frame only in `changed`. Its rows run upwards.
    void present(const PixelRect& changed);

    /// UTF-8.
    static std::string clipboard();

private:
    /// The largest that the inside of the window can be.
    [[nodiscard]] Vec room() const;
    /// How far right and down the frame of a window of this size can be and still lie in the work area.
    [[nodiscard]] sf::Vector2i furthestCorner(Extent size) const;
    void resize(Extent size);
    void centre(Extent size);
    void findMonitor();

    double scale_ = displayScale();
    Monitor monitor_ = monitorAt(std::nullopt);
    /// What the window manager adds, once there is a window to ask about.
    Extent frame_{};
    bool isSizeChosen_;
    /// The size last asked for.
    Extent fitted_;
    /// Every size that the window has had without the user's dragging it there. A request takes effect some time after
    /// it is made, so it is not enough to compare with the latest.
    std::vector<Extent> ownSizes_;
    /// While it is fullscreen with no window manager to remember it.
    std::optional<Extent> sizeToRestore_;
    sf::Window window_;
    NativeWindow native_;
    std::optional<std::string> title_;
    std::chrono::microseconds frameInterval_{};
    gl::Contents contents_ = gl::Contents::Unknown;
    bool isInvalid_ = true;
};

} // namespace sp::app
