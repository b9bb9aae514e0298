#pragma once

#include "engine/picture/picture.hpp"

namespace sp::picture {

/// One frame, ready to go into a texture.
struct Cutout {
    /// The size of the whole frame.
    Extent frame;
    /// The part of the frame that is not clear, and the clear pixel round it that filtering fades into.
    PixelRect area;
    /// The area, premultiplied, within a border of one pixel that repeats its edge, so that filtering never reaches
    /// a neighbour in the texture. No pixels if the area is empty.
    Image pixels;
    bool isOpaque = false;

    /// The area's pixels in the frame's row `y`.
    [[nodiscard]] const Color* row(Index y) const { return pixels.row(y - area.top + 1) + 1; }
    [[nodiscard]] Color* row(Index y) { return pixels.row(y - area.top + 1) + 1; }
};

Cutout cutOut(const Image& still, const Cut& cut);

/// Reads and decodes the picture's file, and gives a cutout for each cut. Throws files::FileError.
std::vector<Cutout> cutOut(const Picture& picture);

/// The same frame at a smaller size, filtered so that detail too fine for that size evens out.
Cutout reduce(const Cutout& whole, Extent frame);

} // namespace sp::picture
