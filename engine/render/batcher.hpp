#pragma once

#include "engine/render/letterbox.hpp"
#include "engine/render/painter.hpp"
#include "engine/render/piece.hpp"

#include <bit>

namespace sp::render {

/// Gathers a frame's pieces, in order, into as few draw calls as it can.
///
/// Under a software rasteriser pixels are the cost. So what is off screen or wholly covered is dropped, and a broad
/// piece gets a call of its own, which may spare it blending, tinting and filtering.
class Batcher {
public:
    void begin(const Letterbox& box);

    /// `transform` takes the piece's area to the scene. `tint` is premultiplied.
    void add(const Piece& piece, const Transform& transform, Color tint, Filter filter) {
        const Transform shape{transform.right * piece.area.width, transform.down * piece.area.height,
                              transform.apply({piece.area.left, piece.area.top})};
        const Vec centre = shape.apply({0.5, 0.5});
        const Vec reach =
            Vec{std::abs(shape.right.x) + std::abs(shape.down.x), std::abs(shape.right.y) + std::abs(shape.down.y)} *
            0.5;
        const Vec low = centre - reach;
        const Vec high = centre + reach;
        constexpr double largestFloat = 1e30;
        if (!(high.x > 0 && high.y > 0 && low.x < box_.sceneSize.x && low.y < box_.sceneSize.y &&
              reach.x + reach.y < largestFloat))
            return;

        if (4 * reach.x * reach.y >= broadArea_ && shape.right.y == 0 && shape.down.x == 0)
            use(broadBrush(piece, low, high, tint, filter));
        else if (batches_.empty() || batches_.back().brush != Brush{piece.texture, filter})
            use({piece.texture, filter});
        addCorners(piece, shape, tint);
    }

    void draw(sf::RenderTarget& target, sf::Color background);
    [[nodiscard]] std::size_t drawCalls() const { return batches_.size(); }

private:
    struct Batch {
        Brush brush;
        std::size_t firstVertex;
    };

    void addCorners(const Piece& piece, const Transform& shape, Color tint) {
        if (used_ + 6 > vertices_.size())
            vertices_.resize(2 * used_ + 6);
        sf::Vertex* const out = &vertices_[used_];
        used_ += 6;
        const auto set = [&](std::size_t index, Vec position, float u, float v) {
            out[index].position = {static_cast<float>(position.x), static_cast<float>(position.y)};
            out[index].color = std::bit_cast<sf::Color>(tint);
            out[index].texCoords = {u, v};
        };
        const sf::Vector2f from = piece.texel;
        const sf::Vector2f to = from + sf::Vector2f(piece.area.width, piece.area.height);
        const Vec topRight = shape.origin + shape.right;
        const Vec bottomLeft = shape.origin + shape.down;
        set(0, shape.origin, from.x, from.y);
        set(1, topRight, to.x, from.y);
        set(2, bottomLeft, from.x, to.y);
        set(3, bottomLeft, from.x, to.y);
        set(4, topRight, to.x, from.y);
        set(5, topRight + shape.down, to.x, to.y);
    }

    Brush broadBrush(const Piece& piece, Vec low, Vec high, Color tint, Filter filter);
    void use(Brush brush);

    Letterbox box_;
    double broadArea_ = 0;
    std::vector<sf::Vertex> vertices_;
    /// vertices_ only grows, so that filling it constructs nothing.
    std::size_t used_ = 0;
    std::vector<Batch> batches_;
    bool isCovered_ = false;
    Painter painter_;
};

} // namespace sp::render
