#pragma once

#include <optional>

// The screens that windows open on.
namespace sp::app {

/// In the desktop's pixels.
struct Point {
    int x = 0;
    int y = 0;
};

struct Area {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

struct Monitor {
    Area whole;
    /// What the desktop's own panels leave for windows.
    Area workArea;
};

/// Throws Failure if there is no display, where SFML would abort. The functions below need one.
void requireDisplay();

/// The monitor that holds this point, else the primary one.
Monitor monitorAt(std::optional<Point> point);
/// How many times larger the user has asked for everything to be drawn: 2 on a typical HiDPI screen.
double displayScale();
/// Frames a second of the fastest monitor.
double refreshRate();

} // namespace sp::app
