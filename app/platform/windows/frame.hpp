#pragma once

#include "app/platform/native_window.hpp"

#include <optional>

#include <windows.h>

namespace sp::win32 {

/// A window's size, scale and border.
class Frame {
public:
    explicit Frame(HWND window) : window_(window), dotsPerInch_(GetDpiForWindow(window)) {}

    /// A minimised window has no size, so it keeps that of `state`.
    void update(app::WindowState& state) const;
    void resize(Extent inside) const;
    void toggleFullscreen();

    /// The outer size that keeps the inside as large to the eye on a monitor of this density.
    [[nodiscard]] SIZE sizeAt(UINT dotsPerInch) const;
    /// The window has come to such a monitor, and Windows suggests this place for it.
    void rescale(UINT dotsPerInch, const RECT& place);

private:
    [[nodiscard]] SIZE inside() const;
    /// What the border and the title bar add.
    [[nodiscard]] SIZE border(UINT dotsPerInch) const;
    void moveTo(const RECT& place) const;

    HWND window_;
    UINT dotsPerInch_;
    /// Where to go back to, while it fills the screen.
    std::optional<WINDOWPLACEMENT> windowed_;
};

} // namespace sp::win32
