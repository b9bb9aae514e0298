#pragma once

#include "engine/draw/atlas.hpp"
#include "engine/draw/shelves.hpp"
#include "engine/text/rasteriser.hpp"

#include <unordered_map>
#include <vector>

namespace sp::draw {

struct Glyph {
    /// It has no page if there is nothing to draw.
    Piece piece;
    /// How large one of its pixels is to be drawn.
    double scale = 1;
    bool isColored = false;
};

/// Glyphs, drawn as they are first needed. They are packed into plots, squares of the atlas of which only so many are
/// ever taken.
class Glyphs {
public:
    static constexpr Index plotSide = 1024;
    static constexpr std::size_t mostPlots = 16;

    /// The glyph is blank if there is no room for it: see isFull().
    const Glyph& get(const text::Typeface& typeface, const text::GlyphRequest& request, Atlas& atlas) {
        const Recent& recent = recent_[placeOf(request)];
        return recent.typeface == &typeface && recent.request == request ? *recent.glyph
                                                                         : find(typeface, request, atlas);
    }

    /// A glyph has been left out for want of room.
    [[nodiscard]] bool isFull() const { return isFull_; }
    /// Makes all the room free again. Glyphs handed out before are void.
    void clear(Atlas& atlas);

private:
    struct Key {
        const text::Face* face;
        bool smooth;
        text::Emphasis imitated;
        text::GlyphRequest request;

        bool operator==(const Key&) const = default;
    };
    struct Hash {
        std::size_t operator()(const Key& key) const noexcept;
    };

    /// A frame asks for the same few glyphs over and over, and this spares most of them the hash table.
    struct Recent {
        const text::Typeface* typeface = nullptr;
        text::GlyphRequest request;
        const Glyph* glyph = nullptr;
    };
    static constexpr Index recentCount = 2048;

    static Index placeOf(const text::GlyphRequest& request) {
        return (request.id * 4 + request.offset / 16U + request.size * 7 + request.outlineWidth * 25) % recentCount;
    }
    const Glyph& find(const text::Typeface& typeface, const text::GlyphRequest& request, Atlas& atlas);
    Glyph store(const text::GlyphBitmap& bitmap, Atlas& atlas);
    std::optional<Spot> allocate(Extent size, Atlas& atlas);

    text::Rasteriser rasteriser_;
    std::unordered_map<Key, Glyph, Hash> glyphs_;
    std::vector<Recent> recent_{recentCount};
    std::vector<Spot> plots_;
    /// The last of those in use is being filled.
    std::size_t plotsInUse_ = 0;
    Shelves shelves_;
    bool isFull_ = false;
};

} // namespace sp::draw
