#pragma once

#include "engine/render/letterbox.hpp"
#include "engine/render/piece.hpp"

#include <SFML/Graphics/RenderTarget.hpp>

namespace sp::render {

enum class Filter : std::uint8_t { Nearest, Smooth, Either };

/// Gathers a frame's pieces, in order, into as few draw calls as it can.
///
/// Under a software rasteriser pixels are the cost. So what is off screen or wholly covered is dropped, and a large
/// piece is worth a call of its own if that spares it blending or filtering.
class Batcher {
public:
    void begin(const Letterbox& box);
    /// `transform` takes the piece's area to the scene. `tint` is premultiplied.
    void add(const Piece& piece, const Transform& transform, sf::Color tint, Filter filter);
    void draw(sf::RenderTarget& target, sf::Color background);

    [[nodiscard]] std::size_t drawCalls() const { return batches_.size(); }

private:
    struct Batch {
        sf::Texture* texture;
        Filter filter;
        bool blends;
        std::size_t firstVertex;
    };

    void extend(sf::Texture* texture, Filter filter, bool blends);

    Letterbox box_{};
    std::vector<sf::Vertex> vertices_;
    /// vertices_ only grows, so that filling it constructs nothing.
    std::size_t used_ = 0;
    std::vector<Batch> batches_;
    bool isCovered_ = false;
};

} // namespace sp::render
