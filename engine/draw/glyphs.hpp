#pragma once

#include "engine/draw/atlas.hpp"
#include "engine/draw/shelves.hpp"
#include "engine/load/assets/typeface.hpp"
#include "engine/scene/font.hpp"

#include <map>
#include <unordered_map>

namespace sp::draw {

/// Glyphs, drawn unhinted at the size at which they are shown, as they are first needed. They are packed into plots,
/// squares of the atlas of which only so many are ever taken.
class Glyphs {
public:
    /// A glyph is drawn at this many offsets within a pixel, so that spacing stays even and edges sharp.
    static constexpr int phases = 4;
    static constexpr Index plotSide = 1024;
    static constexpr std::size_t mostPlots = 16;

    /// `size` is in pixels. The piece has no page if there is nothing to draw, or no room: see isFull().
    const Piece& get(const Font& font, Index glyph, double size, int phase, Atlas& atlas);

    /// A glyph has been left out for want of room.
    [[nodiscard]] bool isFull() const { return isFull_; }
    /// Makes all the room free again. Pieces handed out before are void.
    void clear(Atlas& atlas);

private:
    struct Face {
        explicit Face(const Font& font) : typeface(font.bytes) {}

        load::Typeface typeface;
        std::unordered_map<std::uint64_t, Piece> pieces;
    };

    Piece rasterise(FT_Face face, Index glyph, FT_F26Dot6 size, int phase, Atlas& atlas);
    std::optional<Spot> allocate(Extent size, Atlas& atlas);

    std::map<const Font*, Face> faces_;
    std::vector<Spot> plots_;
    /// The last of those in use is being filled.
    std::size_t plotsInUse_ = 0;
    Shelves shelves_;
    bool isFull_ = false;
};

} // namespace sp::draw
