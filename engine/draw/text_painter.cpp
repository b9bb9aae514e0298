#include "engine/draw/text_painter.hpp"

#include "engine/math/functions.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sp::draw {
namespace {

using Part = text::GlyphRequest::Part;

/// The pixels on which a text's glyphs are drawn.
struct Grid {
    Grid(double pixelSize, double textSize, const Transform& transform, int phaseCount)
        : size(static_cast<Index>(nearestWhole(pixelSize * 64))), density(pixelSize / textSize), phases(phaseCount),
          phaseWidth(1.0 / phaseCount), toScene(transform.stretched({1 / density, 1 / density})) {}

    /// Of an em, in 64ths of a pixel.
    Index size;
    /// Pixels to one of the text's units.
    double density;
    /// A glyph is drawn at this many offsets within a pixel, so that spacing stays even and edges sharp.
    int phases;
    double phaseWidth;
    Transform toScene;
};

void addGlyph(const text::PlacedGlyph& placed, const Grid& grid, Part part, const TextPaint& paint, Glyphs& glyphs,
              Atlas& atlas, Batcher& batcher) {
    const double x = nearestWhole(placed.x * grid.density * grid.phases) * grid.phaseWidth;
    const Vec origin{nearestWhole(x - 0.499), nearestWhole(placed.y * grid.density)}; // x rounded down, without a call
    text::GlyphRequest request{.id = placed.id, .size = grid.size, .part = part};
    request.offset = static_cast<std::uint8_t>((x - origin.x) * 64);
    Color color = placed.color.value_or(paint.color);
    if (part != Part::Letter) {
        // The width steps as the offset does, so that one that is tweened does not need new glyphs for every frame.
        const double width = std::max(nearestWhole(paint.outlineWidth * grid.density * grid.phases), 1.0);
        request.outlineWidth = static_cast<Index>(std::min(width * 64 / grid.phases, 1e6));
        request.part = color.a < 255 || paint.opacity < 1 ? Part::HollowOutline : Part::Outline;
        color = paint.outline;
    }
    const Glyph& glyph = glyphs.get(*placed.typeface, request, atlas);
    if (glyph.piece.page == none)
        return;
    batcher.add(glyph.piece, grid.toScene.moved(origin).stretched({glyph.scale, glyph.scale}),
                faded(glyph.isColored ? Color{.a = color.a} : color, paint.opacity),
                placed.typeface->smooth ? Filter::Smooth : Filter::Sharp);
}

} // namespace

const text::Layout& TextPainter::layOut(Index slot, const text::StyledText& text, const text::Style& style) {
    slots_.resize(std::max<std::size_t>(slots_.size(), slot + 1));
    if (!slots_[slot])
        slots_[slot] = std::make_unique<Slot>();
    Slot& kept = *slots_[slot];
    if (kept.style != style || kept.text != text) {
        kept.text = text;
        kept.style = style;
        text::layOut(text, style, kept.layout);
    }
    return kept.layout;
}

void TextPainter::add(const text::Layout& layout, double size, const Transform& transform, const TextPaint& paint,
                      Atlas& atlas, Batcher& batcher) {
    // Text that is being scaled steps through a few sizes, so that it is not drawn anew for every frame.
    const double scale = std::max(transform.right.length(), transform.down.length());
    if (!(scale > 0 && scale < limits::number))
        return;
    const double stepped = std::exp2(std::ceil(2 * std::log2(scale) - 0.01) / 2);
    const double properSize = std::clamp(size * batcher.scale() * stepped, smallestSize, largestSize);
    const Grid screenGrid(std::min(properSize, sizeLimit_), size, transform, 4);
    // A pixel font is drawn on the scene's own pixels, and enlarged as pixel art is.
    const Grid sceneGrid(std::min(size, sizeLimit_), size, transform, 1);

    const double reach = 4 * size + paint.outlineWidth;            // from a glyph's origin; more than any glyph's
    const double characters = std::floor(paint.characters + 1e-6); // 0.03 * 100 is just short of 3
    const auto addAll = [&](Part part) {
        for (const text::PlacedGlyph& glyph : layout.glyphs) {
            if (glyph.character >= characters ||
                !batcher.isInView(transform, {glyph.x - reach, glyph.y - reach}, {2 * reach, 2 * reach}))
                continue;
            demand_ += properSize * properSize;
            addGlyph(glyph, glyph.typeface->smooth ? screenGrid : sceneGrid, part, paint, glyphs_, atlas, batcher);
        }
    };
    // All the outlines go behind all the letters, or each would cut into the letter before it.
    if (paint.outline.a > 0 && paint.outlineWidth > 0)
        addAll(Part::Outline);
    addAll(Part::Letter);
}

bool TextPainter::needsAnotherTry(Atlas& atlas) {
    const double demand = std::exchange(demand_, 0);
    const bool beganEmpty = std::exchange(beganEmpty_, false);
    if (demand < demandWhenLimited_ / 2) { // the crowd has gone
        sizeLimit_ = largestSize;
        demandWhenLimited_ = 0;
    } else if (!glyphs_.isFull() || (beganEmpty && sizeLimit_ == smallestSize)) {
        return false;
    } else if (beganEmpty) {
        sizeLimit_ = std::max(sizeLimit_ / 2, smallestSize);
        demandWhenLimited_ = demand;
    }
    glyphs_.clear(atlas);
    beganEmpty_ = true;
    return true;
}

} // namespace sp::draw
