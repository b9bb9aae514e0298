#pragma once

#include "engine/draw/batcher.hpp"

#include <unordered_set>

namespace sp::draw {

/// Premultiplied.
struct ShapePaint {
    Color top = transparent;
    Color bottom = transparent;
    Color stroke = transparent;
    double strokeWidth = 0;

    [[nodiscard]] bool hasStroke() const { return stroke.a > 0 && strokeWidth > 0; }
    [[nodiscard]] bool isOpaque() const { return top.a == 255 && bottom.a == 255; }
};

/// Draws shapes as rings of quads whose corners carry the colours: a ring one pixel wide that fades out is a smooth
/// edge, and wider ones are a blur. So they need no shader of their own, and share a batch with sprites and text.
class Shapes {
public:
    Shapes(const Atlas& atlas, Batcher& batcher) : atlas_(atlas), batcher_(batcher) {}

    void beginFrame() { tileEdges_.clear(); }

    /// An upright rectangle with no stroke keeps hard edges, so that it meets its neighbours with no seam.
    void add(const RoundedRect& outline, const Transform& transform, const ShapePaint& paint);
    /// The same for one that may have neighbours which are turned with it.
    void addTile(const RoundedRect& outline, const Transform& transform, const ShapePaint& paint);
    /// `corner` rounds its ends.
    void addLine(Vec from, Vec to, double width, double corner, const Transform& transform, Color color);
    /// `color` is premultiplied. None of it shows inside the outline, which matters unless the shape `isOpaque`.
    void addShadow(const RoundedRect& outline, const Transform& transform, const Figure& figure, Color color,
                   bool isOpaque);

    /// Until Batcher::popClip().
    void pushClip(const RoundedRect& outline, const Transform& transform, Clipper::Keep keep = Clipper::Keep::Inside);

private:
    enum class Inside : std::uint8_t { Filled, Hollow };

    /// One edge of a ring. Its colour shades from the top of the shape to the bottom.
    struct Contour {
        RoundedRect outline;
        Color top;
        Color bottom;
    };

    /// The size of one of the target's pixels in a shape's own.
    [[nodiscard]] Vec pixelIn(const Transform& transform) const;
    void addSmooth(RoundedRect outline, const Transform& transform, ShapePaint paint);
    /// Draws the rings between contours, from the outermost, and the inside of the last.
    void addRings(std::span<const Contour> contours, const RoundedRect& shape, const Transform& transform, int segments,
                  Inside inside = Inside::Filled);

    const Atlas& atlas_;
    Batcher& batcher_;
    std::vector<Vec> points_;
    std::vector<Vertex> outer_;
    std::vector<Vertex> inner_;
    /// The middle of each edge of the tiles drawn so far.
    std::unordered_set<std::uint64_t> tileEdges_;
};

} // namespace sp::draw
