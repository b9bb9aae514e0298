#include "app/platform/display.hpp"

#include <algorithm>

#include <windows.h>

namespace sp::app {
namespace {

Area areaOf(const RECT& sides) {
    return {sides.left, sides.top, sides.right - sides.left, sides.bottom - sides.top};
}

} // namespace

/// There is always a desktop, with at least OpenGL 1.1. Whether that is enough is for whoever draws to say.
void requireDisplay() {}

Monitor monitorAt(std::optional<Point> point) {
    const Point at = point.value_or(Point{}); // the corner of the primary monitor
    MONITORINFO monitor{};
    monitor.cbSize = sizeof(monitor);
    GetMonitorInfoW(MonitorFromPoint({at.x, at.y}, MONITOR_DEFAULTTOPRIMARY), &monitor);
    return {areaOf(monitor.rcMonitor), areaOf(monitor.rcWork)};
}

double displayScale() {
    return static_cast<double>(GetDpiForSystem()) / USER_DEFAULT_SCREEN_DPI;
}

double refreshRate() {
    DWORD fastest = 60;
    DISPLAY_DEVICEW device{};
    device.cb = sizeof(device);
    for (DWORD number = 0; EnumDisplayDevicesW(nullptr, number, &device, 0) != 0; ++number) {
        DEVMODEW mode{};
        mode.dmSize = sizeof(mode);
        if (EnumDisplaySettingsW(device.DeviceName, ENUM_CURRENT_SETTINGS, &mode) != 0)
            fastest = std::max(fastest, mode.dmDisplayFrequency);
    }
    return fastest;
}

} // namespace sp::app
