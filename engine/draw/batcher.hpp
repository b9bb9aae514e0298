#pragma once

#include "engine/draw/atlas.hpp"
#include "engine/draw/letterbox.hpp"

namespace sp::draw {

/// Gathers a frame's pieces, in order, into as few batches as it can.
///
/// Under a software rasteriser pixels are the cost. So what is off screen or wholly covered is dropped, and a broad
/// piece gets a batch of its own, which may spare it blending, tinting and filtering.
class Batcher {
public:
    explicit Batcher(DrawList& list) : list_(list) {}

    void begin(const Letterbox& box);

    /// `transform` takes the piece's corner and size to the scene. `tint` is premultiplied.
    void add(const Piece& piece, const Transform& transform, Color tint, Filter filter) {
        const Transform shape = shapeOf(transform, piece.corner, piece.size);
        const Bounds bounds(shape);
        if (!isInView(bounds))
            return;
        if (bounds.area() >= broadArea && shape.right.y == 0 && shape.down.x == 0)
            use(broadBrush(piece, bounds, tint, filter));
        else if (const Brush brush{piece.page, filter}; list_.batches.empty() || list_.batches.back().brush != brush)
            use(brush);
        addQuad(piece, shape, tint);
    }

    /// Whether any of a rectangle may be seen.
    [[nodiscard]] bool isInView(const Transform& transform, Vec corner, Vec size) const {
        return isInView(Bounds(shapeOf(transform, corner, size)));
    }
    /// That of the batch being filled; none before the first.
    [[nodiscard]] PageId page() const { return list_.batches.empty() ? none : list_.batches.back().brush.page; }
    [[nodiscard]] const Letterbox& box() const { return box_; }

private:
    static constexpr double broadArea = 256 * 256;

    /// The upright rectangle round a transformed unit square.
    struct Bounds {
        explicit Bounds(const Transform& shape) {
            const Vec span{std::abs(shape.right.x) + std::abs(shape.down.x),
                           std::abs(shape.right.y) + std::abs(shape.down.y)};
            const Vec centre = shape.apply({0.5, 0.5});
            low = centre - span * 0.5;
            high = centre + span * 0.5;
        }

        [[nodiscard]] Vec size() const { return high - low; }
        [[nodiscard]] double area() const { return size().x * size().y; }

        Vec low;
        Vec high;
    };

    /// Takes the unit square to the transformed rectangle.
    static Transform shapeOf(const Transform& transform, Vec corner, Vec size) {
        return {transform.right * size.x, transform.down * size.y, transform.apply(corner)};
    }

    [[nodiscard]] bool isInView(const Bounds& bounds) const {
        constexpr double largestFloat = 1e30;
        return bounds.high.x > 0 && bounds.high.y > 0 && bounds.low.x < box_.sceneSize.x &&
               bounds.low.y < box_.sceneSize.y && bounds.size().x + bounds.size().y < largestFloat;
    }

    void addQuad(const Piece& piece, const Transform& shape, Color tint) {
        Range& quads = list_.batches.back().quads;
        if (quads.end() == list_.quads.size())
            list_.quads.resize(2 * list_.quads.size() + 1);
        const auto vertex = [&](Vec at, float u, float v) {
            return Vertex{static_cast<float>(at.x), static_cast<float>(at.y), u, v, tint};
        };
        const float farU = piece.u + static_cast<float>(piece.size.x);
        const float farV = piece.v + static_cast<float>(piece.size.y);
        const Vec topRight = shape.origin + shape.right;
        list_.quads[quads.first + quads.count++] = {
            vertex(shape.origin, piece.u, piece.v), vertex(topRight, farU, piece.v),
            vertex(shape.origin + shape.down, piece.u, farV), vertex(topRight + shape.down, farU, farV)};
    }

    Brush broadBrush(const Piece& piece, const Bounds& bounds, Color tint, Filter filter);
    void use(const Brush& brush);

    DrawList& list_;
    Letterbox box_;
};

} // namespace sp::draw
