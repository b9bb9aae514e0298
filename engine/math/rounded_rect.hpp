#pragma once

#include "engine/math/geometry.hpp"

#include <algorithm>
#include <vector>

namespace sp {

/// An upright rectangle whose corners are quarters of an ellipse. With the largest radii it is an oval.
struct RoundedRect {
    Vec low{};
    Vec high{};
    /// At most half its size.
    Vec radii{};

    [[nodiscard]] Vec size() const { return high - low; }
    [[nodiscard]] Vec centre() const { return (low + high) * 0.5; }
    [[nodiscard]] bool isSquareCornered() const { return radii.x == 0 || radii.y == 0; }

    /// Its left and top edges are inside, and the other two outside.
    [[nodiscard]] bool contains(Vec point) const;
    /// With each side moved inwards, as far as the centre, or outwards if `by` is negative. Square corners stay square.
    [[nodiscard]] RoundedRect inset(Vec by) const;
    /// Replaces `points` by its edge, clockwise from the left end of the top-left corner, with `segments` + 1 points in
    /// each corner.
    void trace(int segments, std::vector<Vec>& points) const;
};

/// How many straight segments make a quarter of a circle that is nowhere more than `error` from the true one.
int segmentsFor(double radius, double error);

/// All the places that a transformed RoundedRect has covered in coming by `path` to where it is.
struct RoundedArea {
    Transform transform;
    RoundedRect outline;
    Vec path{};
};

/// Whether they share any area. Touching is not enough.
bool overlap(const RoundedArea& a, const RoundedArea& b);

/// Whether `a`, which has just come by `path` in a straight line, overlapped `b` on the way but not at its start.
bool passedThrough(const RoundedArea& a, Vec path, const RoundedArea& b);

} // namespace sp
