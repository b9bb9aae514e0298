#include "engine/draw/glyphs.hpp"

#include <cmath>

namespace sp::draw {

const Piece& Glyphs::get(const Font& font, Index glyph, double size, int phase, Atlas& atlas) {
    static const Piece nothing;
    if (isFull_)
        return nothing;
    Face& face = faces_.try_emplace(&font, font).first->second;
    const FT_F26Dot6 fixedSize = std::lround(size * 64);
    const auto key = std::uint64_t{glyph} << 32U | static_cast<std::uint64_t>(fixedSize * phases + phase);
    const auto [entry, isNew] = face.pieces.try_emplace(key);
    if (isNew)
        entry->second = rasterise(face.typeface.get(), glyph, fixedSize, phase, atlas);
    return entry->second;
}

void Glyphs::clear(Atlas& atlas) {
    for (auto& [font, face] : faces_)
        face.pieces.clear();
    for (const Spot plot : plots_)
        atlas.cancelUploads(plot, {plotSide, plotSide});
    plotsInUse_ = 0;
    shelves_ = Shelves();
    isFull_ = false;
}

Piece Glyphs::rasterise(FT_Face face, Index glyph, FT_F26Dot6 size, int phase, Atlas& atlas) {
    FT_Vector offset{phase * 64 / phases, 0};
    FT_Set_Transform(face, nullptr, &offset);
    if (FT_Set_Char_Size(face, 0, size, 72, 72) != 0 ||
        FT_Load_Glyph(face, glyph, FT_LOAD_RENDER | FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0)
        return {};
    const FT_Bitmap& bitmap = face->glyph->bitmap;
    // Two clear pixels all round: the edge fades into the first, and the second keeps neighbours out.
    constexpr Index margin = 2;
    const Extent padded{bitmap.width + 2 * margin, bitmap.rows + 2 * margin};
    if (bitmap.pixel_mode != FT_PIXEL_MODE_GRAY || std::max(padded.width, padded.height) > plotSide)
        return {};
    // A blank glyph takes its room too, so that the table of pieces is bounded with the plots.
    const std::optional<Spot> spot = allocate(padded, atlas);
    if (!spot || bitmap.width == 0)
        return {};

    auto image = std::make_shared<Image>(padded);
    for (Index y = 0; y < bitmap.rows; ++y) {
        const unsigned char* const coverage = bitmap.buffer + static_cast<std::ptrdiff_t>(y) * bitmap.pitch;
        for (Index x = 0; x < bitmap.width; ++x) // white, premultiplied
            image->row(y + margin)[x + margin] = {coverage[x], coverage[x], coverage[x], coverage[x]};
    }
    atlas.upload(std::move(image), {0, 0, padded.width, padded.height}, *spot);
    return {spot->page,
            {face->glyph->bitmap_left - 1.0, -face->glyph->bitmap_top - 1.0},
            padded.vec() - Vec{2, 2},
            static_cast<float>(spot->left + 1),
            static_cast<float>(spot->top + 1)};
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
