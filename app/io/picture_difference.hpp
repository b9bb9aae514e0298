#pragma once

#include "engine/picture/image.hpp"

#include <optional>
#include <string>

namespace sp::app {

struct PictureDifference {
    /// The frame, dimmed, with the pixels that differ in magenta.
    Image picture;
    std::string words;
};

/// Nothing if they differ by no more than two graphics drivers may.
std::optional<PictureDifference> compare(const Image& expected, const Image& frame);

} // namespace sp::app
