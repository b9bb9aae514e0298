#pragma once

#include <array>
#include <cmath>
#include <optional>
#include <span>
#include <vector>

namespace sp {

struct Vec {
    double x = 0;
    double y = 0;

    Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    Vec operator*(double factor) const { return {x * factor, y * factor}; }
    bool operator==(const Vec&) const = default;

    [[nodiscard]] double dot(Vec other) const { return x * other.x + y * other.y; }
    [[nodiscard]] double cross(Vec other) const { return x * other.y - y * other.x; }
    [[nodiscard]] double length() const { return std::sqrt(dot(*this)); }
};

/// An affine map, given by where it takes the two axes and the origin.
struct Transform {
    Vec right{1, 0};
    Vec down{0, 1};
    Vec origin;

    [[nodiscard]] Vec turn(Vec direction) const { return right * direction.x + down * direction.y; }
    [[nodiscard]] Vec apply(Vec point) const { return origin + turn(point); }

    /// With its input first scaled by `factors`, or moved by `offset`.
    [[nodiscard]] Transform stretched(Vec factors) const { return {right * factors.x, down * factors.y, origin}; }
    [[nodiscard]] Transform moved(Vec offset) const { return {right, down, apply(offset)}; }

    /// The point that maps to `point`; nothing if the plane is squashed flat.
    [[nodiscard]] std::optional<Vec> undo(Vec point) const {
        const double area = right.cross(down);
        const Vec offset = point - origin;
        const Vec source{offset.cross(down) / area, right.cross(offset) / area};
        return std::isfinite(source.x) && std::isfinite(source.y) ? std::optional(source) : std::nullopt;
    }

    /// `inner` first, then this.
    Transform operator*(const Transform& inner) const {
        return {turn(inner.right), turn(inner.down), apply(inner.origin)};
    }
};

/// A transformed rectangle's corners, in order round it.
using Quad = std::array<Vec, 4>;

inline Quad corners(const Transform& transform, Vec size) {
    return {transform.origin, transform.apply({size.x, 0}), transform.apply(size), transform.apply({0, size.y})};
}

/// What is left of a convex polygon inside another. Their corners may run either way round.
std::vector<Vec> intersection(std::vector<Vec> polygon, std::span<const Vec> clip);

/// Whether two transformed rectangles share any area. Touching is not enough.
bool overlap(const Quad& a, const Quad& b);

/// How far `a` can be moved across one edge while its shadow along that edge overlaps `b`'s: any offset whose cross
/// product with `edge` lies strictly between `low` and `high`. The two overlap if that is so for all four slabs.
struct Slab {
    Vec edge;
    double low;
    double high;
};
std::array<Slab, 4> overlapSlabs(const Quad& a, const Quad& b);

/// Whether `a`, which has just come by `path` in a straight line, overlapped `b` on the way but not at its start.
bool passedThrough(const Quad& a, Vec path, const Quad& b);

} // namespace sp
