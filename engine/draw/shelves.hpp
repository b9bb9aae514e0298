#pragma once

#include "engine/picture/image.hpp"

#include <algorithm>
#include <optional>

namespace sp::draw {

/// Packs small rectangles into a larger one, row by row.
class Shelves {
public:
    explicit Shelves(Extent size = {}) : size_(size) {}

    /// Nothing if it is full.
    std::optional<PixelRect> place(Extent size) {
        const bool fitsInRow = last_.right() + size.width <= size_.width;
        const PixelRect spot{fitsInRow ? last_.right() : 0, fitsInRow ? last_.top : used_, size.width, size.height};
        if (spot.right() > size_.width || spot.bottom() > size_.height)
            return std::nullopt;
        last_ = spot;
        used_ = std::max(used_, spot.bottom());
        return spot;
    }

private:
    Extent size_;
    PixelRect last_;
    Index used_ = 0;
};

} // namespace sp::draw
