#pragma once

#include "engine/draw/draw_list.hpp"

#include <span>

namespace sp::draw {

/// Convex outlines that quads are cut to before they are drawn. Cutting them here, and not in the back end, keeps
/// them in their batch, and gives a clip the same smooth edge as a shape.
class Clipper {
public:
    enum class Keep : std::uint8_t { Inside, Outside };
    enum class Edge : std::uint8_t { Hard, Smooth };

    /// `outline` is in the scene, either way round. `scale` is the target's pixels to one of the scene's.
    void push(std::span<const Vec> outline, double scale, Keep keep, Edge edge);
    void pop() { --count_; }
    [[nodiscard]] std::size_t size() const { return count_; }

    /// What is left of a quad by the clips from `first` on. It holds until the next call.
    std::span<const Corners> cut(const Corners& quad, std::size_t first);

private:
    /// A Vertex's fields, in their order.
    using Point = std::array<double, 8>;
    using Polygon = std::vector<Point>;

    static Vec placeOf(const Point& point) { return {point[0], point[1]}; }

    /// A side of an outline, as a function: how far inside it a point is, in the target's pixels.
    struct Side {
        Vec normal;
        double offset = 0;

        [[nodiscard]] double at(const Point& point) const { return normal.dot(placeOf(point)) + offset; }
        Side operator-(const Side& other) const { return {normal - other.normal, offset - other.offset}; }
        Side operator-() const { return {normal * -1, -offset}; }
        Side operator+(double more) const { return {normal, offset + more}; }
    };

    struct Clip {
        std::vector<Side> sides;
        Keep keep = Keep::Inside;
        /// Half the width of the band in which it fades out.
        double fringe = 0;
        /// While cutting: the sides that the polygon reaches, and one part of it.
        std::vector<std::size_t> crossed;
        Polygon part;
    };

    void cutBy(std::size_t level, const Polygon& polygon);
    void cutAlong(std::size_t level, const Polygon& polygon, std::size_t side);
    /// Leaves the part where `side` is not negative.
    void trim(Polygon& polygon, const Side& side);
    void addFan(const Polygon& polygon);

    /// Those past `count_` are kept for their memory.
    std::vector<Clip> clips_;
    std::size_t count_ = 0;
    double scale_ = 1;
    Polygon whole_;
    Polygon trimmed_;
    std::vector<Corners> left_;
};

} // namespace sp::draw
