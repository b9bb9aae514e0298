#include "engine/draw/glyphs.hpp"

#include <algorithm>

namespace sp::draw {

std::size_t Glyphs::Hash::operator()(const Key& key) const noexcept {
    const text::GlyphRequest& request = key.request;
    const std::size_t size = std::size_t{request.size} * 64 + request.offset + std::size_t{request.outlineWidth} * 31;
    return (size * 65'599 + request.id) * 31 + key.face->serial();
}

const Glyph& Glyphs::find(const text::Typeface& typeface, const text::GlyphRequest& request, Atlas& atlas) {
    static const Glyph blank;
    if (isFull_)
        return blank;
    const auto [entry, isNew] = glyphs_.try_emplace({typeface.face.get(), typeface.smooth, typeface.imitated, request});
    if (isNew)
        entry->second = store(rasteriser_.draw(typeface, request), atlas);
    recent_[placeOf(request)] = {&typeface, request, &entry->second};
    return entry->second;
}

void Glyphs::clear(Atlas& atlas) {
    glyphs_.clear();
    std::ranges::fill(recent_, Recent{});
    for (const Spot plot : plots_)
        atlas.cancelUploads(plot, {plotSide, plotSide});
    plotsInUse_ = 0;
    shelves_ = Shelves();
    isFull_ = false;
}

Glyph Glyphs::store(const text::GlyphBitmap& bitmap, Atlas& atlas) {
    // Two clear pixels all round: the edge fades into the first, and the second keeps neighbours out.
    constexpr Index margin = 2;
    static_assert(text::Rasteriser::largestSide + 2 * margin <= plotSide);
    const Extent padded{bitmap.width + 2 * margin, bitmap.height + 2 * margin};
    // A blank glyph takes its room too, so that the table of glyphs is bounded with the plots.
    const std::optional<Spot> spot = allocate(padded, atlas);
    if (!spot || bitmap.pixels.empty())
        return {};

    auto image = std::make_shared<Image>(padded);
    for (Index y = 0; y < bitmap.height; ++y)
        std::copy_n(&bitmap.pixels[std::size_t{y} * bitmap.width], bitmap.width, image->row(y + margin) + margin);
    atlas.upload(std::move(image), {0, 0, padded.width, padded.height}, *spot);
    const Piece piece{spot->page,
                      {bitmap.left - 1.0, bitmap.top - 1.0},
                      padded.vec() - Vec{2, 2},
                      static_cast<float>(spot->left + 1),
                      static_cast<float>(spot->top + 1)};
    return {piece, bitmap.scale, bitmap.isColored};
}

std::optional<Spot> Glyphs::allocate(Extent size, Atlas& atlas) {
    while (true) {
        if (const std::optional<PixelRect> place = shelves_.place(size)) {
            const Spot plot = plots_[plotsInUse_ - 1];
            return Spot{plot.page, plot.left + place->left, plot.top + place->top};
        }
        if (plotsInUse_ == mostPlots) {
            isFull_ = true;
            return std::nullopt;
        }
        if (plotsInUse_++ == plots_.size())
            plots_.push_back(atlas.allocate({plotSide, plotSide}));
        shelves_ = Shelves({plotSide, plotSide});
    }
}

} // namespace sp::draw
