#include "app/platform/windows/frame.hpp"

#include <utility>

namespace sp::win32 {
namespace {

Extent sizeOf(SIZE size) {
    return {static_cast<unsigned>(size.cx), static_cast<unsigned>(size.cy)};
}

RECT monitorNearest(const RECT& place) {
    MONITORINFO monitor{};
    monitor.cbSize = sizeof(monitor);
    GetMonitorInfoW(MonitorFromRect(&place, MONITOR_DEFAULTTONEAREST), &monitor);
    return monitor.rcMonitor;
}

} // namespace

void Frame::update(app::WindowState& state) const {
    state.isVisible = IsIconic(window_) == 0 && inside().cy > 0;
    if (!state.isVisible)
        return;
    state.size = sizeOf(inside());
    state.frame = sizeOf(border(dotsPerInch_));
    state.scale = static_cast<double>(dotsPerInch_) / USER_DEFAULT_SCREEN_DPI;
    state.isFullscreen = windowed_.has_value();
    state.isMaximised = IsZoomed(window_) != 0;
}

void Frame::resize(Extent inside) const {
    const SIZE added = border(dotsPerInch_);
    SetWindowPos(window_, nullptr, 0, 0, static_cast<int>(inside.width) + added.cx,
                 static_cast<int>(inside.height) + added.cy, SWP_NOMOVE | SWP_NOZORDER | SWP_NOACTIVATE);
}

/// It only loses its border and covers its monitor, so other windows can still come in front and be dragged from.
void Frame::toggleFullscreen() {
    const LONG style = GetWindowLongW(window_, GWL_STYLE);
    if (const std::optional<WINDOWPLACEMENT> before = std::exchange(windowed_, std::nullopt)) {
        SetWindowLongW(window_, GWL_STYLE, style | WS_OVERLAPPEDWINDOW);
        SetWindowPlacement(window_, &*before);
        SetWindowPos(window_, nullptr, 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED);
        return;
    }
    windowed_.emplace().length = sizeof(WINDOWPLACEMENT);
    GetWindowPlacement(window_, &*windowed_);
    RECT place{};
    GetWindowRect(window_, &place);
    SetWindowLongW(window_, GWL_STYLE, style & ~(WS_CAPTION | WS_THICKFRAME | WS_MAXIMIZE));
    moveTo(monitorNearest(place));
}

SIZE Frame::sizeAt(UINT dotsPerInch) const {
    const auto scaled = [&](LONG side) {
        return MulDiv(side, static_cast<int>(dotsPerInch), static_cast<int>(dotsPerInch_));
    };
    const SIZE added = border(dotsPerInch);
    return {scaled(inside().cx) + added.cx, scaled(inside().cy) + added.cy};
}

void Frame::rescale(UINT dotsPerInch, const RECT& place) {
    dotsPerInch_ = dotsPerInch;
    moveTo(windowed_ ? monitorNearest(place) : place);
}

SIZE Frame::inside() const {
    RECT area{};
    GetClientRect(window_, &area);
    return {area.right, area.bottom};
}

SIZE Frame::border(UINT dotsPerInch) const {
    RECT sides{};
    AdjustWindowRectExForDpi(&sides, static_cast<DWORD>(GetWindowLongW(window_, GWL_STYLE)), FALSE, 0, dotsPerInch);
    return {sides.right - sides.left, sides.bottom - sides.top};
}

void Frame::moveTo(const RECT& place) const {
    SetWindowPos(window_, nullptr, place.left, place.top, place.right - place.left, place.bottom - place.top,
                 SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED);
}

} // namespace sp::win32
