#pragma once

#include "engine/picture/cutout.hpp"

#include <algorithm>

namespace sp::picture {

/// Which pixels of a frame are at least half opaque. At a bit a pixel, it can be kept long after the pixels are gone.
class HitMask {
public:
    explicit HitMask(const Cutout& cutout) : area_(cutout.area), isFull_(cutout.isOpaque) {
        if (isFull_)
            return;
        bits_.resize(std::size_t{bytesPerRow()} * area_.height);
        for (Index y = 0; y < area_.height; ++y) {
            const Color* const pixels = cutout.row(area_.top + y);
            std::uint8_t* const bits = &bits_[std::size_t{y} * bytesPerRow()];
            for (Index first = 0; first < area_.width; first += 8) {
                unsigned byte = 0;
                for (Index x = std::min(first + 8, area_.width); x-- > first;)
                    byte = 2 * byte + pixels[x].a / 128U;
                bits[first / 8] = static_cast<std::uint8_t>(byte);
            }
        }
    }

    [[nodiscard]] bool isSolid(Index x, Index y) const {
        if (isFull_ || !area_.contains(x, y))
            return area_.contains(x, y);
        const Index column = x - area_.left;
        return (bits_[std::size_t{y - area_.top} * bytesPerRow() + column / 8] >> column % 8 & 1) != 0;
    }

private:
    [[nodiscard]] Index bytesPerRow() const { return (area_.width + 7) / 8; }

    PixelRect area_;
    bool isFull_;
    std::vector<std::uint8_t> bits_;
};

} // namespace sp::picture
