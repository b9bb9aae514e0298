#include "engine/render/batcher.hpp"

#include <array>

namespace sp::render {
namespace {

/// Pixels from which a piece is worth a draw call of its own.
constexpr double largeArea = 256 * 256;

sf::Vector2f narrow(Vec point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

bool isWhole(double value) {
    return value == std::floor(value);
}

} // namespace

void Batcher::begin(const Letterbox& box) {
    box_ = box;
    used_ = 0;
    batches_.clear();
    isCovered_ = false;
}

void Batcher::add(const Piece& piece, const Transform& transform, sf::Color tint, Filter filter) {
    const Vec corner = transform.apply({piece.area.left, piece.area.top});
    const Vec across = transform.right * piece.area.width;
    const Vec down = transform.down * piece.area.height;
    const Vec centre = corner + (across + down) * 0.5;
    const Vec reach = Vec{std::abs(across.x) + std::abs(down.x), std::abs(across.y) + std::abs(down.y)} * 0.5;
    const Vec low = centre - reach;
    const Vec high = centre + reach;
    constexpr double largestFloat = 1e30;
    if (!(high.x > 0 && high.y > 0 && low.x < box_.sceneSize.x && low.y < box_.sceneSize.y &&
          reach.x + reach.y < largestFloat))
        return;

    bool blends = true;
    if (std::abs(across.cross(down)) >= largeArea) {
        const bool isUpright = across.y == 0 && down.x == 0;
        blends = !piece.isOpaque || tint.a != 255;
        if (!blends && isUpright && low.x <= 0 && low.y <= 0 && high.x >= box_.sceneSize.x &&
            high.y >= box_.sceneSize.y) {
            begin(box_);
            isCovered_ = true;
        }
        const bool isPixelForPixel = isUpright && box_.size == box_.sceneSize && std::abs(transform.right.x) == 1 &&
                                     std::abs(transform.down.y) == 1 && isWhole(corner.x) && isWhole(corner.y);
        if (isPixelForPixel)
            filter = Filter::Nearest;
    }
    extend(piece.texture, filter, blends);

    sf::Vertex* const out = &vertices_[used_];
    const auto set = [&](std::size_t index, Vec position, float u, float v) {
        out[index].position = narrow(position);
        out[index].color = tint;
        out[index].texCoords.x = piece.texel.x + u;
        out[index].texCoords.y = piece.texel.y + v;
    };
    set(0, corner, 0, 0);
    set(1, corner + across, piece.area.width, 0);
    set(2, corner + down, 0, piece.area.height);
    set(5, corner + across + down, piece.area.width, piece.area.height);
    out[3] = out[2];
    out[4] = out[1];
    used_ += 6;
}

void Batcher::extend(sf::Texture* texture, Filter filter, bool blends) {
    if (used_ + 6 > vertices_.size())
        vertices_.resize(2 * used_ + 6);
    Batch* const last = batches_.empty() ? nullptr : &batches_.back();
    if (last == nullptr || last->texture != texture || last->blends != blends ||
        (last->filter != filter && last->filter != Filter::Either && filter != Filter::Either))
        batches_.push_back({texture, filter, blends, used_});
    else if (filter != Filter::Either)
        last->filter = filter;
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
    const sf::BlendMode over(sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha);
    for (std::size_t i = 0; i < batches_.size(); ++i) {
        const Batch& batch = batches_[i];
        const std::size_t end = i + 1 < batches_.size() ? batches_[i + 1].firstVertex : used_;
        batch.texture->setSmooth(batch.filter == Filter::Smooth);
        target.draw(&vertices_[batch.firstVertex], end - batch.firstVertex, sf::Triangles,
                    {batch.blends ? over : sf::BlendNone, {}, batch.texture, nullptr});
    }
}

} // namespace sp::render
