#pragma once

#include <cstddef>

namespace sp::app {

/// What the last frame cost.
struct FrameStats {
    double updateMilliseconds = 0;
    double composeMilliseconds = 0;
    double frameMilliseconds = 0;
    std::size_t drawCalls = 0;
};

} // namespace sp::app
