#include "engine/math/geometry.hpp"

#include "engine/math/polygon.hpp"

#include <algorithm>
#include <limits>

namespace sp {
namespace {

Slab slabAlong(Vec edge, const Quad& a, const Quad& b) {
    const auto across = [&](const Quad& quad) {
        return std::minmax({edge.cross(quad[0]), edge.cross(quad[1]), edge.cross(quad[2]), edge.cross(quad[3])});
    };
    const auto [aLow, aHigh] = across(a);
    const auto [bLow, bHigh] = across(b);
    const bool haveArea = aLow < aHigh && bLow < bHigh;
    return haveArea ? Slab{edge, bLow - aHigh, bHigh - aLow} : Slab{edge, 0, 0};
}

bool overlapAcross(Vec edge, const Quad& a, const Quad& b) {
    const Slab slab = slabAlong(edge, a, b);
    return slab.low < 0 && slab.high > 0;
}

} // namespace

std::vector<Vec> intersection(std::vector<Vec> polygon, std::span<const Vec> clip) {
    const double area = signedArea(clip);
    if (area == 0)
        return {};
    const auto between = [](Vec from, Vec to, double share) { return from + (to - from) * share; };
    std::vector<Vec> spare;
    for (std::size_t side = 0; side < clip.size(); ++side) {
        const Vec along = clip[(side + 1) % clip.size()] - clip[side];
        const auto depthOf = [&](Vec point) { return along.cross(point - clip[side]) * area; };
        trim(polygon, depthOf, between, spare);
    }
    return polygon;
}

bool overlap(const Quad& a, const Quad& b) {
    return overlapAcross(a[1] - a[0], a, b) && overlapAcross(a[3] - a[0], a, b) && overlapAcross(b[1] - b[0], a, b) &&
           overlapAcross(b[3] - b[0], a, b);
}

std::array<Slab, 4> overlapSlabs(const Quad& a, const Quad& b) {
    return {slabAlong(a[1] - a[0], a, b), slabAlong(a[3] - a[0], a, b), slabAlong(b[1] - b[0], a, b),
            slabAlong(b[3] - b[0], a, b)};
}

bool passedThrough(const Quad& a, Vec path, const Quad& b) {
    // The shares of the way back along the path between which they overlap.
    double first = 0;
    double last = std::numeric_limits<double>::infinity();
    for (const Slab& slab : overlapSlabs(a, b)) {
        const double step = -slab.edge.cross(path);
        if (step == 0 && !(slab.low < 0 && slab.high > 0))
            return false;
        if (step == 0)
            continue;
        first = std::max(first, std::min(slab.low / step, slab.high / step));
        last = std::min(last, std::max(slab.low / step, slab.high / step));
    }
    return first < last && last <= 1;
}

} // namespace sp
