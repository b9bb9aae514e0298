#pragma once

#include "engine/draw/atlas.hpp"
#include "engine/draw/clipper.hpp"
#include "engine/draw/letterbox.hpp"

namespace sp::draw {

/// Gathers a frame's pieces, in order, into as few batches as it can.
///
/// Under a software rasteriser pixels are the cost. So what is off screen or wholly covered is dropped, and a broad
/// piece gets a batch of its own, which may spare it blending, tinting, filtering or its texture.
class Batcher {
public:
    Batcher(DrawList& list, Index broadSide) : list_(list), broadSide_(broadSide) {}

    void begin(const Letterbox& box);

    /// `transform` takes the piece's corner and size to the scene. `tint` is premultiplied.
    void add(const Piece& piece, const Transform& transform, Color tint, Filter filter) {
        const Transform shape = shapeOf(transform, piece.corner, piece.size);
        const Bounds bounds(shape);
        if (!isInView(bounds))
            return;
        if (bounds.area() >= broadArea_) [[unlikely]]
            useForLarge(piece, bounds, shape.right.y == 0 && shape.down.x == 0, tint, filter);
        else
            use(piece.page, filter);
        add(cornersOf(piece, shape, tint));
    }

    /// Chooses how the quads that follow are drawn.
    void use(PageId page, Filter filter) {
        if (page == servedPage_ && filter == servedFilter_)
            return;
        use({.page = page, .filter = filter, .blend = blend_, .depth = depth_});
        servedPage_ = page;
        servedFilter_ = filter;
    }
    void add(const Corners& quad) {
        if (isClipping_) [[unlikely]]
            addClipped(quad);
        else
            nextQuad() = quad;
    }

    void setBlend(Blend blend) {
        blend_ = blend;
        servedPage_ = none;
    }
    [[nodiscard]] Blend blend() const { return blend_; }

    /// Keeps what is added to one side of a convex outline in the scene.
    void pushClip(std::span<const Vec> outline, Clipper::Keep keep, Clipper::Edge edge);
    void popClip();

    /// What is added in between is drawn as one picture, over no more than its own area.
    void beginLayer();
    void endLayer(double opacity, Blend blend);
    [[nodiscard]] bool isInLayer() const { return depth_ > 0; }

    /// Lays the last frame of the scene before over everything.
    void addLastScene(double opacity);

    /// Whether any of a rectangle may be seen.
    [[nodiscard]] bool isInView(const Transform& transform, Vec corner, Vec size) const {
        return isInView(Bounds(shapeOf(transform, corner, size)));
    }
    /// That of the batch being filled; none before the first.
    [[nodiscard]] PageId page() const { return list_.batches.empty() ? none : list_.batches.back().brush.page; }
    [[nodiscard]] const Letterbox& box() const { return box_; }
    /// The box's, without the division.
    [[nodiscard]] double scale() const { return scale_; }

private:
    /// The upright rectangle round a transformed unit square.
    struct Bounds {
        explicit Bounds(const Transform& shape) {
            const Vec span{std::abs(shape.right.x) + std::abs(shape.down.x),
                           std::abs(shape.right.y) + std::abs(shape.down.y)};
            const Vec centre = shape.apply({0.5, 0.5});
            low = centre - span * 0.5;
            high = centre + span * 0.5;
        }
        Bounds(Vec least, Vec most) : low(least), high(most) {}

        void include(Vec point) {
            low = {std::min(low.x, point.x), std::min(low.y, point.y)};
            high = {std::max(high.x, point.x), std::max(high.y, point.y)};
        }
        /// Grown by a margin, and then cut down to what is inside `limit`.
        [[nodiscard]] Bounds within(const Bounds& limit, double margin) const {
            return {{std::max(low.x - margin, limit.low.x), std::max(low.y - margin, limit.low.y)},
                    {std::min(high.x + margin, limit.high.x), std::min(high.y + margin, limit.high.y)}};
        }

        [[nodiscard]] Vec size() const { return high - low; }
        [[nodiscard]] double area() const { return size().x * size().y; }

        Vec low;
        Vec high;
    };

    struct Layer {
        /// The batch that clears its area.
        std::size_t firstBatch;
        /// The clips that were there before it apply to its picture, and not to what is in it.
        std::size_t firstClip;
    };

    /// Takes the unit square to the transformed rectangle.
    static Transform shapeOf(const Transform& transform, Vec corner, Vec size) {
        return {transform.right * size.x, transform.down * size.y, transform.apply(corner)};
    }

    [[nodiscard]] bool isInView(const Bounds& bounds) const {
        constexpr double largestFloat = 1e30;
        return bounds.high.x > view_.low.x && bounds.high.y > view_.low.y && bounds.low.x < view_.high.x &&
               bounds.low.y < view_.high.y && bounds.size().x + bounds.size().y < largestFloat;
    }

    Corners& nextQuad() {
        Range& quads = list_.batches.back().quads;
        if (quads.end() == room_) [[unlikely]]
            makeRoom();
        return list_.quads[quads.first + quads.count++];
    }

    static Corners cornersOf(const Piece& piece, const Transform& shape, Color tint) {
        const auto vertex = [&](Vec at, float u, float v) {
            return Vertex{static_cast<float>(at.x), static_cast<float>(at.y), u, v, tint};
        };
        const float farU = piece.u + static_cast<float>(piece.size.x);
        const float farV = piece.v + static_cast<float>(piece.size.y);
        const Vec topRight = shape.origin + shape.right;
        return {vertex(shape.origin, piece.u, piece.v), vertex(topRight, farU, piece.v),
                vertex(shape.origin + shape.down, piece.u, farV), vertex(topRight + shape.down, farU, farV)};
    }

    static Corners cornersOf(const Bounds& bounds, Color tint);
    [[nodiscard]] std::size_t firstClip() const { return layers_.empty() ? 0 : layers_.back().firstClip; }
    void addClipped(Corners quad);
    void makeRoom();
    void noteNesting();
    void useForLarge(const Piece& piece, Bounds bounds, bool isUpright, Color tint, Filter filter);
    void use(const Brush& brush);

    DrawList& list_;
    /// The size of its `quads`.
    Index room_ = 0;
    /// In the target's pixels, and that squared in the scene's.
    double broadSide_;
    double broadArea_ = 0;
    Letterbox box_;
    double scale_ = 1;
    /// Nothing outside it can be seen. Each clip has put the one before it aside.
    Bounds view_{{}, {}};
    std::vector<Bounds> outerViews_;
    Clipper clipper_;
    std::vector<Layer> layers_;
    Blend blend_ = Blend::Normal;
    /// What the last batch is known to serve, which spares most quads the comparing of brushes. No page if it is not
    /// known.
    PageId servedPage_ = none;
    Filter servedFilter_ = Filter::Any;
    // These follow from the clips and the layers.
    std::uint8_t depth_ = 0;
    bool isClipping_ = false;
};

} // namespace sp::draw
