#pragma once

#include "engine/picture/cutout.hpp"

namespace sp::picture {

/// Which pixels of a frame are at least half opaque. At a bit a pixel, it can be kept long after the pixels are gone.
class HitMask {
public:
    explicit HitMask(const Cutout& cutout) : area_(cutout.area), isFull_(cutout.isOpaque) {
        if (isFull_)
            return;
        bits_.resize(static_cast<std::size_t>(area_.size().area()));
        auto bit = bits_.begin();
        for (Index y = area_.top; y < area_.bottom(); ++y) {
            for (const Color color : std::span(cutout.row(y), area_.width))
                *bit++ = color.a >= 128;
        }
    }

    [[nodiscard]] bool isSolid(Index x, Index y) const {
        return area_.contains(x, y) && (isFull_ || bits_[std::size_t{y - area_.top} * area_.width + x - area_.left]);
    }

private:
    PixelRect area_;
    bool isFull_;
    std::vector<bool> bits_;
};

} // namespace sp::picture
