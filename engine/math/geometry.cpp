#include "engine/math/geometry.hpp"

#include <algorithm>

namespace sp {
namespace {

bool overlapAcross(Vec edge, const Quad& a, const Quad& b) {
    const auto across = [&](const Quad& quad) {
        return std::minmax({edge.cross(quad[0]), edge.cross(quad[1]), edge.cross(quad[2]), edge.cross(quad[3])});
    };
    const auto [aLow, aHigh] = across(a);
    const auto [bLow, bHigh] = across(b);
    return std::max(aLow, bLow) < std::min(aHigh, bHigh);
}

} // namespace

bool overlap(const Quad& a, const Quad& b) {
    return overlapAcross(a[1] - a[0], a, b) && overlapAcross(a[3] - a[0], a, b) && overlapAcross(b[1] - b[0], a, b) &&
           overlapAcross(b[3] - b[0], a, b);
}

} // namespace sp
