#include "engine/render/glyphs.hpp"

#include <cmath>

namespace sp::render {

const Piece& Glyphs::get(const Font& font, Index glyph, double size, int phase) {
    Face& face = faces_.try_emplace(&font, font).first->second;
    const FT_F26Dot6 fixedSize = std::lround(size * 64);
    const auto key = std::uint64_t{glyph} << 32U | static_cast<std::uint64_t>(fixedSize * phases + phase);
    const auto [entry, isNew] = face.pieces.try_emplace(key);
    if (isNew)
        entry->second = rasterise(face.typeface.get(), glyph, fixedSize, phase);
    return entry->second;
}

void Glyphs::trim() {
    constexpr std::size_t mostPages = 16;
    if (pages_.size() > mostPages)
        *this = {};
}

Piece Glyphs::rasterise(FT_Face face, Index glyph, FT_F26Dot6 size, int phase) {
    FT_Vector offset{phase * 64 / phases, 0};
    FT_Set_Transform(face, nullptr, &offset);
    if (FT_Set_Char_Size(face, 0, size, 72, 72) != 0 ||
        FT_Load_Glyph(face, glyph, FT_LOAD_RENDER | FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0)
        return {};
    const FT_Bitmap& bitmap = face->glyph->bitmap;
    // Two clear pixels all round: the edge fades into the first, and the second keeps neighbours out.
    constexpr Index margin = 2;
    const Index width = bitmap.width + 2 * margin;
    const Index height = bitmap.rows + 2 * margin;
    if (bitmap.width == 0 || bitmap.pixel_mode != FT_PIXEL_MODE_GRAY || std::max(width, height) > pageSide)
        return {};
    std::optional<Spot> spot = shelves_.place(width, height);
    if (!spot) {
        pages_.emplace_back().create(pageSide, pageSide);
        shelves_ = Shelves(pageSide, pageSide);
        spot = shelves_.place(width, height);
    }
    const Spot corner = spot.value_or(Spot{});

    std::vector<std::uint32_t> pixels(std::size_t{width} * height);
    for (Index y = 0; y < bitmap.rows; ++y) {
        const unsigned char* const coverage = bitmap.buffer + std::ptrdiff_t{y} * bitmap.pitch;
        for (Index x = 0; x < bitmap.width; ++x)
            pixels[(y + margin) * width + x + margin] = coverage[x] * 0x01010101U; // white, premultiplied
    }
    pages_.back().update(reinterpret_cast<const sf::Uint8*>(pixels.data()), width, height, corner.x, corner.y);
    const sf::IntRect area(face->glyph->bitmap_left - 1, -face->glyph->bitmap_top - 1, static_cast<int>(width) - 2,
                           static_cast<int>(height) - 2);
    return {&pages_.back(), sf::FloatRect(area), sf::Vector2f(sf::Vector2u(corner.x + 1, corner.y + 1))};
}

} // namespace sp::render
