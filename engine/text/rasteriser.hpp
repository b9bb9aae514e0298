#pragma once

#include "engine/base/index.hpp"
#include "engine/math/color.hpp"
#include "engine/text/font.hpp"

#include <map>
#include <vector>

namespace sp::text {

class FreeTypeFace;

/// Which picture of a glyph is wanted. Lengths are in 64ths of a pixel.
struct GlyphRequest {
    enum class Part : std::uint8_t {
        Letter,
        /// The letter grown by the outline's width, to be drawn behind it.
        Outline,
        /// The same with the letter cut out, for behind one that can be seen through.
        HollowOutline,
    };

    Index id = 0;
    Index size = 0;
    Index outlineWidth = 0;
    /// How far right of a pixel's edge its origin is.
    std::uint8_t offset = 0;
    Part part = Part::Letter;

    bool operator==(const GlyphRequest&) const = default;
};

struct GlyphBitmap {
    /// From the glyph's origin to the top-left corner, in the bitmap's pixels, with y downwards.
    int left = 0;
    int top = 0;
    Index width = 0;
    Index height = 0;
    /// Premultiplied, and white unless the glyph has colours of its own.
    std::vector<Color> pixels;
    bool isColored = false;
    /// How large one of its pixels is to be drawn.
    double scale = 1;
};

/// Draws glyphs, unhinted, with FreeType. It keeps each face that it has drawn from.
class Rasteriser {
public:
    /// No bitmap has a longer side. A glyph that would is drawn smaller, with a `scale` that makes up for it.
    static constexpr Index largestSide = 1020;

    /// The bitmap is empty if there is nothing to draw.
    GlyphBitmap draw(const Typeface& typeface, const GlyphRequest& request);

private:
    std::map<std::shared_ptr<const Face>, std::shared_ptr<FreeTypeFace>> faces_;
};

} // namespace sp::text
