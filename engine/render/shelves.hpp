#pragma once

#include "engine/base/index.hpp"

#include <algorithm>
#include <optional>

namespace sp::render {

struct Spot {
    Index x = 0;
    Index y = 0;
};

/// Packs rectangles into a texture, row by row.
class Shelves {
public:
    Shelves(Index width, Index height) : width_(width), height_(height) {}

    /// Nothing if the texture is full.
    std::optional<Spot> place(Index width, Index height) {
        const Spot spot = next_.x + width <= width_ ? next_ : Spot{0, used_};
        if (width > width_ || spot.y + height > height_)
            return std::nullopt;
        next_ = {spot.x + width, spot.y};
        used_ = std::max(used_, spot.y + height);
        return spot;
    }

    [[nodiscard]] Index usedHeight() const { return used_; }

private:
    Index width_;
    Index height_;
    Spot next_;
    Index used_ = 0;
};

} // namespace sp::render
