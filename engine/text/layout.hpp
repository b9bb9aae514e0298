#pragma once

#include "engine/base/index.hpp"
#include "engine/language/look.hpp"
#include "engine/math/geometry.hpp"
#include "engine/text/styled_text.hpp"

// Sets text as Unicode says: shaped, ordered and broken into lines. Nothing is hinted, so a text has the same size
// on every screen. Once it has set a text as long as this one, neither function allocates.
namespace sp::text {

/// All that decides where glyphs go.
struct Style {
    const Font* font = nullptr;
    double size = 24;
    Align align = Align::Left;
    /// Lines wrap at this width, and are aligned within it.
    std::optional<double> width{};
    /// From one baseline to the next, in ems. By default it is the font's.
    std::optional<double> lineHeight{};

    bool operator==(const Style&) const = default;
};

struct PlacedGlyph {
    const Typeface* typeface;
    Index id;
    /// Which character of the text it draws; the first, for a ligature.
    Index character;
    /// Its origin on the baseline, from the text's top-left corner.
    float x;
    float y;
    /// What the markup gives it.
    std::optional<Color> color;
};

struct Measures {
    Vec bounds;
    Index characters = 0;
};

struct Layout {
    /// Line by line, each from left to right.
    std::vector<PlacedGlyph> glyphs;
    Vec bounds;
};

/// A run needs no more than this, so a world holds no glyphs and is cheap to copy.
Measures measure(const StyledText& text, const Style& style);

/// It uses the layout's memory again.
void layOut(const StyledText& text, const Style& style, Layout& layout);

} // namespace sp::text
