#pragma once

#include "engine/scene/scene.hpp"

#include <algorithm>

namespace sp::draw {

/// Where a scene lies in the top-left `room` pixels of a target: as large as fits, centred, on whole pixels.
struct Letterbox {
    Vec sceneSize;
    Vec size;
    Vec corner;

    Letterbox() = default;
    Letterbox(const Scene& scene, Vec room)
        : sceneSize{static_cast<double>(scene.width), static_cast<double>(scene.height)} {
        const Vec fitted = sceneSize * std::min(room.x / sceneSize.x, room.y / sceneSize.y);
        size = {std::max(std::round(fitted.x), 1.0), std::max(std::round(fitted.y), 1.0)};
        corner = {std::floor((room.x - size.x) / 2), std::floor((room.y - size.y) / 2)};
    }

    /// Target pixels to a scene pixel.
    [[nodiscard]] double scale() const { return size.x / sceneSize.x; }

    [[nodiscard]] Vec toScene(Vec pixel) const {
        return {(pixel.x - corner.x) * sceneSize.x / size.x, (pixel.y - corner.y) * sceneSize.y / size.y};
    }
    [[nodiscard]] Vec toPixel(Vec point) const {
        return corner + Vec{point.x * size.x / sceneSize.x, point.y * size.y / sceneSize.y};
    }
    /// The point a pixel past the scene's nearest edge, where a pointer that has left is taken to be.
    [[nodiscard]] Vec justOutside(Vec point) const {
        const Vec edge{point.x < sceneSize.x / 2 ? -1 : sceneSize.x, point.y < sceneSize.y / 2 ? -1 : sceneSize.y};
        return std::abs(edge.x - point.x) < std::abs(edge.y - point.y) ? Vec{edge.x, point.y} : Vec{point.x, edge.y};
    }
    [[nodiscard]] bool holds(Vec pixel) const {
        const Vec offset = pixel - corner;
        return offset.x >= 0 && offset.y >= 0 && offset.x < size.x && offset.y < size.y;
    }
};

} // namespace sp::draw
