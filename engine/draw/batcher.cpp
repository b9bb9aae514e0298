#include "engine/draw/batcher.hpp"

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
    box_ = box;
    list_.sceneSize = box.sceneSize;
    list_.viewCorner = box.corner;
    list_.viewSize = box.size;
    list_.batches.clear();
    list_.isCovered = false;
}

/// The piece lies upright, and fills `bounds`.
Brush Batcher::broadBrush(const Piece& piece, const Bounds& bounds, Color tint, Filter filter) {
    Brush brush{piece.page, filter, !piece.isOpaque || tint.a != 255, tint != Color{}, true};
    const auto [low, high] = bounds;
    if (!brush.blends && low.x <= 0 && low.y <= 0 && high.x >= box_.sceneSize.x && high.y >= box_.sceneSize.y) {
        list_.batches.clear();
        list_.isCovered = true;
    }
    const bool isPixelForPixel =
        box_.size == box_.sceneSize && bounds.size() == piece.size && low == Vec{std::floor(low.x), std::floor(low.y)};
    if (isPixelForPixel)
        brush.filter = Filter::Nearest;
    return brush;
}

void Batcher::use(const Brush& brush) {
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
