#include "engine/draw/lettering.hpp"

#include <cmath>
#include <utility>

namespace sp::draw {

void Lettering::add(const TextLayout& layout, const TextStyle& style, const Transform& transform, Color tint,
                    Atlas& atlas, Batcher& batcher) {
    // Text that is being scaled steps through a few sizes, so that it is not drawn anew for every frame.
    const double scale = std::max(transform.right.length(), transform.down.length());
    if (!(scale > 0 && scale < limits::number))
        return;
    const double stepped = std::exp2(std::ceil(2 * std::log2(scale) - 0.01) / 2);
    const double properSize = std::clamp(style.size * batcher.box().scale() * stepped, smallestSize, largestSize);
    const double size = std::min(properSize, sizeLimit_);
    const double density = size / style.size;
    const Transform pixels = transform.stretched({1 / density, 1 / density});

    const Vec reach{4 * style.size, 4 * style.size}; // from a glyph's origin; more than any glyph's
    for (const TextLayout::Placed& glyph : layout.glyphs) {
        if (!batcher.isInView(transform, glyph.at - reach, reach * 2))
            continue;
        demand_ += properSize * properSize;
        const double steps = std::round(glyph.at.x * density * Glyphs::phases);
        const double x = std::floor(steps / Glyphs::phases);
        const auto phase = static_cast<int>(steps - x * Glyphs::phases);
        const Piece& piece = glyphs_.get(*style.font, glyph.glyph, size, phase, atlas);
        if (piece.page != none)
            batcher.add(piece, pixels.moved({x, std::round(glyph.at.y * density)}), tint, Filter::Smooth);
    }
}

bool Lettering::needsAnotherTry(Atlas& atlas) {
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
