#pragma once

#include "engine/math/geometry.hpp"

#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

// Convex polygons, whose corners may carry more than a place.
namespace sp {

/// Positive if the corners run clockwise on the screen.
template <class Polygon, class PlaceOf = std::identity>
double signedArea(const Polygon& polygon, PlaceOf placeOf = {}) {
    double twice = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i)
        twice += (placeOf(polygon[i - 1]) - placeOf(polygon[0])).cross(placeOf(polygon[i]) - placeOf(polygon[0]));
    return twice / 2;
}

/// Cuts a polygon along a line, and leaves the part where `depthOf(corner)` is not negative. A new corner is
/// `between(from, to, share)`. `spare` only lends its memory.
template <class Corner, class DepthOf, class Between>
void trim(std::vector<Corner>& polygon, DepthOf depthOf, Between between, std::vector<Corner>& spare) {
    spare.clear();
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Corner& from = polygon[i];
        const Corner& to = polygon[i + 1 == polygon.size() ? 0 : i + 1];
        const double depth = depthOf(from);
        const double nextDepth = depthOf(to);
        if (depth >= 0)
            spare.push_back(from);
        if (depth * nextDepth < 0)
            spare.push_back(between(from, to, depth / (depth - nextDepth)));
    }
    std::swap(polygon, spare);
}

} // namespace sp
