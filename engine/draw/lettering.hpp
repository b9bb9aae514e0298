#pragma once

#include "engine/draw/batcher.hpp"
#include "engine/draw/glyphs.hpp"

namespace sp::draw {

/// Draws laid-out text, within the glyphs' fixed room. If one frame's glyphs need more than all of it, they are drawn
/// smaller and stretched.
class Lettering {
public:
    void add(const TextLayout& layout, const TextStyle& style, const Transform& transform, Color tint, Atlas& atlas,
             Batcher& batcher);
    /// Call it after each frame. If it returns true, the frame has to be composed again.
    [[nodiscard]] bool needsAnotherTry(Atlas& atlas);

private:
    static constexpr double largestSize = 400;
    static constexpr double smallestSize = 2;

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
