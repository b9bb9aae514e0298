#pragma once

namespace sp::app {

/// Of a window or a picture, in pixels.
struct Size {
    unsigned width;
    unsigned height;
};

} // namespace sp::app
