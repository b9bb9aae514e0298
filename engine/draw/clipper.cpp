#include "engine/draw/clipper.hpp"

#include "engine/language/colors.hpp"
#include "engine/math/polygon.hpp"

#include <algorithm>

namespace sp::draw {
namespace {

/// Where a Point's colour starts.
constexpr std::size_t firstChannel = 4;

} // namespace

void Clipper::push(std::span<const Vec> outline, double scale, Keep keep, Edge edge) {
    if (count_ == clips_.size())
        clips_.emplace_back();
    scale_ = scale;
    Clip& clip = clips_[count_++];
    clip.keep = keep;
    clip.fringe = edge == Edge::Smooth ? 0.5 : 0;
    clip.sides.clear();
    const double area = signedArea(outline);
    for (std::size_t i = 0; i < outline.size() && area != 0; ++i) {
        const Vec along = outline[(i + 1) % outline.size()] - outline[i];
        if (along.length() * scale < 1e-6)
            continue;
        const Vec normal = Vec{-along.y, along.x} * (std::copysign(scale, area) / along.length());
        clip.sides.push_back({normal, -normal.dot(outline[i])});
    }
    if (clip.sides.size() < 3) // nothing is inside it
        clip.sides = {{{}, -1}};
}

std::span<const Corners> Clipper::cut(const Corners& quad, std::size_t first) {
    whole_.clear();
    for (const Vertex& at : {quad[0], quad[1], quad[3], quad[2]}) {
        const Color tint = at.tint;
        whole_.push_back({at.x, at.y, at.u, at.v, 1.0 * tint.r, 1.0 * tint.g, 1.0 * tint.b, 1.0 * tint.a});
    }
    left_.clear();
    cutBy(first, whole_);
    return left_;
}

void Clipper::cutBy(std::size_t level, const Polygon& polygon) {
    // Clips that share an edge leave slivers along it, which each further one would multiply.
    constexpr double leastArea = 1e-4;
    if (std::abs(signedArea(polygon, placeOf)) * scale_ * scale_ < leastArea)
        return;
    if (level == count_)
        return addFan(polygon);
    Clip& clip = clips_[level];
    clip.crossed.clear();
    bool isOutside = false;
    for (std::size_t i = 0; i < clip.sides.size() && !isOutside; ++i) {
        const auto [least, most] =
            std::ranges::minmax(polygon, {}, [&](const Point& point) { return clip.sides[i].at(point); });
        isOutside = clip.sides[i].at(most) <= -clip.fringe;
        if (clip.sides[i].at(least) < clip.fringe)
            clip.crossed.push_back(i);
    }
    if (isOutside || clip.crossed.empty()) {
        if (isOutside == (clip.keep == Keep::Outside))
            cutBy(level + 1, polygon);
        return;
    }
    if (clip.keep == Keep::Inside) {
        clip.part = polygon;
        for (const std::size_t side : clip.crossed)
            trim(clip.part, clip.sides[side] + -clip.fringe);
        cutBy(level + 1, clip.part);
    }
    for (const std::size_t side : clip.crossed)
        cutAlong(level, polygon, side);
}

/// The part of the polygon that is nearer to one side than to its neighbours, and not well inside it.
void Clipper::cutAlong(std::size_t level, const Polygon& polygon, std::size_t side) {
    Clip& clip = clips_[level];
    const std::size_t count = clip.sides.size();
    const Side own = clip.sides[side];
    const auto takeWedge = [&](double deepest) {
        clip.part = polygon;
        trim(clip.part, -own + deepest);
        trim(clip.part, clip.sides[(side + 1) % count] - own);
        trim(clip.part, clip.sides[(side + count - 1) % count] - own);
    };
    if (clip.keep == Keep::Outside) {
        takeWedge(-clip.fringe);
        cutBy(level + 1, clip.part);
    }
    if (clip.fringe == 0)
        return;
    takeWedge(clip.fringe);
    trim(clip.part, own + clip.fringe);
    for (Point& point : clip.part) {
        const double kept = 0.5 + (clip.keep == Keep::Inside ? own.at(point) : -own.at(point));
        for (double& channel : std::span(point).subspan(firstChannel))
            channel *= kept;
    }
    cutBy(level + 1, clip.part);
}

void Clipper::trim(Polygon& polygon, const Side& side) {
    const auto depthOf = [&](const Point& point) { return side.at(point); };
    const auto between = [](Point from, const Point& to, double share) {
        std::ranges::transform(from, to, from.begin(), [&](double a, double b) { return a + (b - a) * share; });
        return from;
    };
    sp::trim(polygon, depthOf, between, trimmed_);
}

void Clipper::addFan(const Polygon& polygon) {
    const auto vertex = [&](std::size_t i) {
        const auto& [x, y, u, v, r, g, b, a] = polygon[std::min(i, polygon.size() - 1)];
        return Vertex{static_cast<float>(x), static_cast<float>(y), static_cast<float>(u), static_cast<float>(v),
                      Color{toChannel(r), toChannel(g), toChannel(b), toChannel(a)}};
    };
    for (std::size_t i = 1; i + 1 < polygon.size(); i += 2)
        left_.push_back({vertex(0), vertex(i), vertex(i + 2), vertex(i + 1)});
}

} // namespace sp::draw
