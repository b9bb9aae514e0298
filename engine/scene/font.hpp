#pragma once

#include "engine/language/look.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace sp {

/// A typeface's unhinted measurements, in ems, for the characters that a scene uses.
struct Font {
    struct Glyph {
        Index id = 0;
        double advance = 0;
    };

    /// The font file, for drawing.
    std::string bytes;
    double ascent = 0;
    double lineHeight = 0;
    std::unordered_map<char32_t, Glyph> glyphs;
    /// By pairKey; most pairs have no entry.
    std::unordered_map<std::uint64_t, double> kerning;

    static std::uint64_t pairKey(Index left, Index right) { return std::uint64_t{left} << 32U | right; }
};

struct TextStyle {
    const Font* font = nullptr;
    double size = 24;
    Align align = Align::Left;
    /// Lines wrap at this width, and are aligned within it.
    std::optional<double> width;

    bool operator==(const TextStyle&) const = default;
};

struct TextLayout {
    struct Placed {
        Index glyph;
        /// Its origin on the baseline, from the text's top-left corner.
        Vec at;
    };

    std::vector<Placed> glyphs;
    Vec bounds;
};

/// Lays `text` out into `layout`, whose memory it uses again.
void layOut(std::string_view text, const TextStyle& style, TextLayout& layout);

} // namespace sp
