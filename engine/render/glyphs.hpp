#pragma once

#include "engine/load/assets/typeface.hpp"
#include "engine/render/piece.hpp"
#include "engine/render/shelves.hpp"
#include "engine/scene/font.hpp"

#include <deque>
#include <map>

namespace sp::render {

/// Glyphs, drawn unhinted at the size at which they are shown, as they are first needed.
class Glyphs {
public:
    /// A glyph is drawn at this many offsets within a pixel, so that spacing stays even and edges sharp.
    static constexpr int phases = 4;
    static constexpr double largestSize = 400;

    /// `size` is in pixels. The piece has no texture if there is nothing to draw.
    const Piece& get(const Font& font, Index glyph, double size, int phase);
    /// Starts afresh if much has gathered. Pieces handed out before are then void.
    void trim();

private:
    struct Face {
        explicit Face(const Font& font) : typeface(font.bytes) {}

        load::Typeface typeface;
        std::unordered_map<std::uint64_t, Piece> pieces;
    };

    Piece rasterise(FT_Face face, Index glyph, FT_F26Dot6 size, int phase);

    static constexpr Index pageSide = 1024;

    std::map<const Font*, Face> faces_;
    std::deque<sf::Texture> pages_;
    Shelves shelves_{0, 0};
};

} // namespace sp::render
