#include "app/platform/display.hpp"

#include "app/io/output.hpp"
#include "app/platform/x11/xlib.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <utility>

#include <GL/glx.h>
#include <X11/extensions/Xrandr.h>

namespace sp::app {
namespace {

/// Null if there is none. It stays open: an X server resets when its last client leaves, and would refuse SFML
/// meanwhile.
Display* server() {
    static Display* const display = XOpenDisplay(nullptr);
    return display;
}

/// Version 1.5 lists the monitors.
bool hasRandr() {
    int unused = 0;
    int major = 0;
    int minor = 0;
    return XRRQueryExtension(server(), &unused, &unused) == True && XRRQueryVersion(server(), &major, &minor) != 0 &&
           std::pair(major, minor) >= std::pair(1, 5);
}

bool holds(Area area, Point point) {
    return point.x >= area.x && point.y >= area.y && point.x < area.x + area.width && point.y < area.y + area.height;
}

Area wholeMonitorAt(std::optional<Point> point) {
    const int screen = XDefaultScreen(server());
    Area best{0, 0, XDisplayWidth(server(), screen), XDisplayHeight(server(), screen)};
    if (!hasRandr())
        return best;
    int count = 0;
    const std::unique_ptr<XRRMonitorInfo, void (*)(XRRMonitorInfo*)> monitors(
        XRRGetMonitors(server(), XDefaultRootWindow(server()), True, &count), XRRFreeMonitors);
    for (int i = 0; i < count; ++i) { // the primary one is first
        const XRRMonitorInfo& monitor = monitors.get()[i];
        const Area area{monitor.x, monitor.y, monitor.width, monitor.height};
        if (i == 0 || (point && holds(area, *point)))
            best = area;
    }
    return best;
}

/// The window manager gives one work area for each virtual desktop, which spans all the monitors.
Area workAreaWithin(Area monitor) {
    const Window root = XDefaultRootWindow(server());
    const std::vector<long> areas = x11::property<long>(server(), root, "_NET_WORKAREA");
    const std::vector<long> desktop = x11::property<long>(server(), root, "_NET_CURRENT_DESKTOP");
    const std::size_t first = desktop.empty() ? 0 : 4 * static_cast<std::size_t>(desktop.front());
    if (first >= areas.size() || areas.size() - first < 4)
        return monitor;
    const auto at = [&](std::size_t field) { return static_cast<int>(areas[first + field]); };
    const int left = std::max(monitor.x, at(0));
    const int top = std::max(monitor.y, at(1));
    const int right = std::min(monitor.x + monitor.width, at(0) + at(2));
    const int bottom = std::min(monitor.y + monitor.height, at(1) + at(3));
    return left < right && top < bottom ? Area{left, top, right - left, bottom - top} : monitor;
}

} // namespace

void requireDisplay() {
    if (server() == nullptr)
        throw Failure("this needs a display, and there is none; set DISPLAY, or run it under xvfb-run");
    if (glXQueryExtension(server(), nullptr, nullptr) == False)
        throw Failure("this needs a display with OpenGL, and this one has none");
}

Monitor monitorAt(std::optional<Point> point) {
    const Area whole = wholeMonitorAt(point);
    return {whole, workAreaWithin(whole)};
}

/// Desktops state it as the resolution for fonts, of which 96 dots an inch is the plain one.
double displayScale() {
    const char* const dotsPerInch = XGetDefault(server(), "Xft", "dpi");
    const double scale = dotsPerInch == nullptr ? 1 : std::strtod(dotsPerInch, nullptr) / 96;
    return scale > 1 ? std::min(scale, 8.0) : 1;
}

double refreshRate() {
    double fastest = 60;
    if (!hasRandr())
        return fastest;
    const std::unique_ptr<XRRScreenResources, void (*)(XRRScreenResources*)> screen(
        XRRGetScreenResourcesCurrent(server(), XDefaultRootWindow(server())), XRRFreeScreenResources);
    for (int i = 0; screen && i < screen->ncrtc; ++i) {
        const std::unique_ptr<XRRCrtcInfo, void (*)(XRRCrtcInfo*)> monitor(
            XRRGetCrtcInfo(server(), screen.get(), screen->crtcs[i]), XRRFreeCrtcInfo);
        for (const XRRModeInfo& mode : std::span(screen->modes, static_cast<std::size_t>(screen->nmode))) {
            if (monitor && mode.id == monitor->mode && mode.hTotal > 0 && mode.vTotal > 0)
                fastest = std::max(fastest, static_cast<double>(mode.dotClock) / mode.hTotal / mode.vTotal);
        }
    }
    return fastest;
}

} // namespace sp::app
