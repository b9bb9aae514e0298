#pragma once

#include "engine/draw/batcher.hpp"
#include "engine/draw/glyphs.hpp"
#include "engine/text/layout.hpp"

#include <limits>
#include <memory>

namespace sp::draw {

/// All that changes how a text looks without moving its glyphs. Colours are not premultiplied.
struct TextPaint {
    Color color;
    double opacity = 1;
    Color outline = transparent;
    double outlineWidth = 0;
    /// How many show.
    double characters = std::numeric_limits<double>::infinity();
};

/// Draws text, within the glyphs' fixed room. If one frame's glyphs need more than all of it, they are drawn smaller
/// and stretched.
class TextPainter {
public:
    /// A world keeps no glyphs, so they are kept here. `slot` is a small number that stands for the text's owner, and
    /// the text is laid out again only if it differs from the last in that slot.
    const text::Layout& layOut(Index slot, const text::StyledText& text, const text::Style& style);

    /// `size` is that of the layout's style.
    void add(const text::Layout& layout, double size, const Transform& transform, const TextPaint& paint, Atlas& atlas,
             Batcher& batcher);
    /// Call it after each frame. If it returns true, the frame has to be composed again.
    [[nodiscard]] bool needsAnotherTry(Atlas& atlas);

private:
    // In pixels of the screen.
    static constexpr double largestSize = 400;
    static constexpr double smallestSize = 2;

    struct Slot {
        text::StyledText text;
        text::Style style;
        text::Layout layout;
    };

    std::vector<std::unique_ptr<Slot>> slots_;
    Glyphs glyphs_;
    /// No glyph is drawn larger. It is below largestSize only while frames would not fit otherwise.
    double sizeLimit_ = largestSize;
    /// The cache was empty when this try began, so all that it holds is needed.
    bool beganEmpty_ = false;
    /// The area of this try's glyphs at their proper size, repeats included; and of the frame that lowered the limit.
    double demand_ = 0;
    double demandWhenLimited_ = 0;
};

} // namespace sp::draw
