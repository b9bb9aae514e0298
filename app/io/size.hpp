#pragma once

namespace sp::app {

/// Of a window or a picture, in pixels.
struct Size {
    unsigned width;
    unsigned height;

    bool operator==(const Size&) const = default;
};

} // namespace sp::app
