#include "engine/render/batcher.hpp"

#include <array>

namespace sp::render {
namespace {

sf::Vector2f narrow(Vec point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

} // namespace

void Batcher::begin(const Letterbox& box) {
    box_ = box;
    broadArea_ = std::max(256.0 * 256, box.sceneSize.x * box.sceneSize.y / 8);
    used_ = 0;
    batches_.clear();
    isCovered_ = false;
}

/// The piece lies upright between `low` and `high`.
Brush Batcher::broadBrush(const Piece& piece, Vec low, Vec high, Color tint, Filter filter) {
    Brush brush{piece.texture, filter, !piece.isOpaque || tint.a != 255, tint != Color{}, true};
    if (!brush.blends && low.x <= 0 && low.y <= 0 && high.x >= box_.sceneSize.x && high.y >= box_.sceneSize.y) {
        begin(box_);
        isCovered_ = true;
    }
    const bool isPixelForPixel = box_.size == box_.sceneSize &&
                                 high - low == Vec{piece.area.width, piece.area.height} &&
                                 low == Vec{std::floor(low.x), std::floor(low.y)};
    if (isPixelForPixel)
        brush.filter = Filter::Nearest;
    return brush;
}

void Batcher::use(Brush brush) {
    if (!batches_.empty()) {
        Brush merged = batches_.back().brush;
        if (merged.filter == Filter::Either)
            merged.filter = brush.filter;
        if (brush.filter == Filter::Either)
            brush.filter = merged.filter;
        if (merged == brush) {
            batches_.back().brush = merged;
            return;
        }
    }
    batches_.push_back({brush, used_});
}

void Batcher::draw(sf::RenderTarget& target, sf::Color background) {
    const sf::Vector2f room(target.getSize());
    const sf::Vector2f size = narrow(box_.size);
    const sf::Vector2f corner = narrow(box_.corner);
    const sf::Vector2f scene = narrow(box_.sceneSize);
    sf::View view(sf::FloatRect({}, scene));
    view.setViewport({corner.x / room.x, corner.y / room.y, size.x / room.x, size.y / room.y});
    target.setView(view);

    if (size != room || !isCovered_)
        target.clear(size == room ? background : sf::Color::Black);
    if (size != room && !isCovered_) {
        const std::array<sf::Vertex, 4> fill = {
            {{{0, 0}, background}, {{scene.x, 0}, background}, {{0, scene.y}, background}, {scene, background}}};
        target.draw(fill.data(), fill.size(), sf::TriangleStrip, sf::BlendNone);
    }
    for (std::size_t i = 0; i < batches_.size(); ++i) {
        const std::size_t end = i + 1 < batches_.size() ? batches_[i + 1].firstVertex : used_;
        painter_.draw(target, std::span(vertices_).first(end).subspan(batches_[i].firstVertex), batches_[i].brush);
    }
}

} // namespace sp::render
