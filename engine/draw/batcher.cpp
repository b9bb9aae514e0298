#include "engine/draw/batcher.hpp"

#include <cmath>
#include <optional>

namespace sp::draw {
namespace {

/// A filter that draws what both do, if there is one.
std::optional<Filter> common(Filter a, Filter b) {
    const auto [looser, stricter] = std::minmax(a, b);
    const bool serves = a == b || looser == Filter::Any || (looser == Filter::Nearest && stricter == Filter::Sharp);
    return serves ? std::optional(stricter) : std::nullopt;
}

} // namespace

void Batcher::begin(const Letterbox& box) {
    SP_ASSERT(clipper_.size() == 0 && layers_.empty());
    box_ = box;
    scale_ = box.scale();
    servedPage_ = none;
    broadArea_ = std::pow(broadSide_ / box.scale(), 2);
    view_ = {{}, box.sceneSize};
    list_.sceneSize = box.sceneSize;
    list_.viewCorner = box.corner;
    list_.viewSize = box.size;
    list_.batches.clear();
    list_.isCovered = false;
}

void Batcher::pushClip(std::span<const Vec> outline, Clipper::Keep keep, Clipper::Edge edge) {
    clipper_.push(outline, scale_, keep, edge);
    outerViews_.push_back(view_);
    if (keep == Clipper::Keep::Inside) {
        Bounds bounds(outline[0], outline[0]);
        for (const Vec point : outline)
            bounds.include(point);
        view_ = bounds.within(view_, 1 / scale_);
    }
    noteNesting();
}

void Batcher::popClip() {
    clipper_.pop();
    view_ = outerViews_.back();
    outerViews_.pop_back();
    noteNesting();
}

void Batcher::beginLayer() {
    layers_.push_back({list_.batches.size(), clipper_.size()});
    noteNesting();
    list_.batches.push_back(
        {{.page = page(), .tint = transparent, .blends = false, .origin = Origin::Nothing, .depth = depth_},
         {list_.quadCount(), 0}});
    nextQuad() = {}; // to be filled in when its area is known
}

void Batcher::endLayer(double opacity, Blend blend) {
    const std::size_t firstBatch = layers_.back().firstBatch;
    const Batch clearing = list_.batches[firstBatch];
    layers_.pop_back();
    noteNesting();

    Bounds area(view_.high, view_.low);
    for (Index quad = clearing.quads.first + 1; quad < list_.quadCount(); ++quad) {
        for (const Vertex& corner : list_.quads[quad])
            area.include({corner.x, corner.y});
    }
    area = area.within(view_, 1 / scale_);
    if (list_.quadCount() == clearing.quads.first + 1 || area.size().x <= 0 || area.size().y <= 0)
        return list_.batches.resize(firstBatch);
    list_.quads[clearing.quads.first] = cornersOf(area, transparent);
    use({.page = clearing.brush.page, .blend = blend, .origin = Origin::Layer, .depth = depth_});
    add(cornersOf(area, faded({}, opacity)));
}

void Batcher::addLastScene(double opacity) {
    const Color tint = faded({}, opacity);
    use({.page = none, .tint = tint, .filter = Filter::Nearest, .isBroad = true, .origin = Origin::LastScene});
    add(cornersOf(view_, tint));
}

/// Its `u` and `v` span a texture that has been drawn into, whose rows run upwards.
Corners Batcher::cornersOf(const Bounds& bounds, Color tint) {
    const auto vertex = [&](double x, double y, float u, float v) {
        return Vertex{static_cast<float>(x), static_cast<float>(y), u, v, tint};
    };
    const auto [low, high] = bounds;
    return {vertex(low.x, low.y, 0, 1), vertex(high.x, low.y, 1, 1), vertex(low.x, high.y, 0, 0),
            vertex(high.x, high.y, 1, 0)};
}

/// It takes a copy, so that a quad that is not clipped never needs an address, and is built in its place in the list.
[[gnu::noinline]] void Batcher::addClipped(Corners quad) {
    for (const Corners& part : clipper_.cut(quad, firstClip()))
        nextQuad() = part;
}

[[gnu::noinline]] void Batcher::makeRoom() {
    room_ = 2 * room_ + 1;
    list_.quads.resize(room_);
}

void Batcher::noteNesting() {
    servedPage_ = none;
    depth_ = static_cast<std::uint8_t>(layers_.size());
    isClipping_ = clipper_.size() > firstClip();
}

/// It is broad if it lies upright, and so fills `bounds`.
[[gnu::noinline]] void Batcher::useForLarge(const Piece& piece, Bounds bounds, bool isUpright, Color tint,
                                            Filter filter) {
    if (!isUpright || isClipping_)
        return use(piece.page, filter);
    const bool blends = !piece.isOpaque || tint.a != 255 || blend_ != Blend::Normal;
    const Origin origin = filter == Filter::Any ? Origin::Nothing : Origin::Page;
    Brush brush{piece.page, tint, filter, blends, true, blend_, origin, depth_};
    const auto [low, high] = bounds;
    if (!blends && depth_ == 0 && low.x <= 0 && low.y <= 0 && high.x >= box_.sceneSize.x &&
        high.y >= box_.sceneSize.y) {
        list_.batches.clear();
        list_.isCovered = true;
    }
    const bool isPixelForPixel =
        box_.size == box_.sceneSize && bounds.size() == piece.size && low == Vec{std::floor(low.x), std::floor(low.y)};
    if (isPixelForPixel)
        brush.filter = Filter::Nearest;
    use(brush);
}

[[gnu::noinline]] void Batcher::use(const Brush& brush) {
    servedPage_ = none;
    if (!list_.batches.empty()) {
        Brush& current = list_.batches.back().brush;
        Brush refiltered = brush;
        refiltered.filter = current.filter;
        if (const std::optional<Filter> filter = common(current.filter, brush.filter);
            filter && refiltered == current) {
            current.filter = *filter;
            return;
        }
    }
    list_.batches.push_back({brush, {list_.quadCount(), 0}});
}

} // namespace sp::draw
