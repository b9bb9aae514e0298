#include "engine/math/rounded_rect.hpp"

#include "engine/math/functions.hpp"

namespace sp {
namespace {

/// The point of the area that lies farthest in a direction.
Vec farthest(const RoundedArea& area, Vec direction) {
    const Vec own{area.transform.right.dot(direction), area.transform.down.dot(direction)};
    const Vec radii = area.outline.radii;
    const Vec straight = area.outline.size() * 0.5 - radii;
    const Vec stretched{own.x * radii.x, own.y * radii.y};
    const double length = stretched.length();
    const Vec round = length == 0 ? Vec{} : Vec{stretched.x * radii.x, stretched.y * radii.y} * (1 / length);
    const Vec corner{std::copysign(straight.x, own.x), std::copysign(straight.y, own.y)};
    const Vec point = area.transform.apply(area.outline.centre() + corner + round);
    return area.path.dot(direction) < 0 ? point - area.path : point;
}

/// At right angles to `edge`, on the side where `towards` points.
Vec normalOf(Vec edge, Vec towards) {
    return edge.cross(towards) >= 0 ? Vec{-edge.y, edge.x} : Vec{edge.y, -edge.x};
}

} // namespace

bool RoundedRect::contains(Vec point) const {
    if (point.x < low.x || point.y < low.y || point.x >= high.x || point.y >= high.y)
        return false;
    if (isSquareCornered())
        return true;
    const Vec straight = size() * 0.5 - radii;
    const Vec intoCorner{std::max(std::abs(point.x - centre().x) - straight.x, 0.0) / radii.x,
                         std::max(std::abs(point.y - centre().y) - straight.y, 0.0) / radii.y};
    return intoCorner.dot(intoCorner) <= 1;
}

RoundedRect RoundedRect::inset(Vec by) const {
    by = {std::min(by.x, size().x / 2), std::min(by.y, size().y / 2)};
    const Vec smaller{std::max(radii.x - by.x, 0.0), std::max(radii.y - by.y, 0.0)};
    return {low + by, high - by, isSquareCornered() ? Vec{} : smaller};
}

void RoundedRect::trace(int segments, std::vector<Vec>& points) const {
    const auto perCorner = static_cast<std::size_t>(segments) + 1;
    points.resize(4 * perCorner);
    const SinCos step = sinCos(90.0 / std::max(segments, 1));
    Vec direction{1, 0};
    for (std::size_t i = 0; i < perCorner; ++i) {
        // From the corner of the rectangle to the arc.
        const Vec in = segments == 0 ? Vec{} : Vec{radii.x * (1 - direction.x), radii.y * (1 - direction.y)};
        points[i] = low + in;
        points[2 * perCorner - 1 - i] = {high.x - in.x, low.y + in.y};
        points[2 * perCorner + i] = high - in;
        points[4 * perCorner - 1 - i] = {low.x + in.x, high.y - in.y};
        direction = {direction.x * step.cos - direction.y * step.sin, direction.x * step.sin + direction.y * step.cos};
    }
}

int segmentsFor(double radius, double error) {
    constexpr double most = 256;
    // A chord across an angle a is radius * a^2 / 8 from its arc, and a quarter turn over the root of 8 is 0.56.
    return static_cast<int>(std::min(most, std::ceil(0.56 * std::sqrt(radius / error))));
}

/// The method of Gilbert, Johnson and Keerthi. The differences between a point of one area and a point of the other
/// form a convex set, which holds the origin if they overlap. It looks for a triangle in that set that does.
bool overlap(const RoundedArea& a, const RoundedArea& b) {
    constexpr int mostSteps = 64;
    constexpr double touching = 1e-7;
    const auto difference = [&](Vec direction) { return farthest(a, direction) - farthest(b, direction * -1); };
    for (const RoundedArea* const area : {&a, &b}) {
        const Vec size = area->outline.size();
        if (area->transform.right.cross(area->transform.down) * size.x * size.y == 0)
            return false;
    }
    Vec first = difference({1, 0});
    Vec second = difference(first * -1);
    if (second.dot(first) >= -touching * first.length())
        return false;
    Vec direction = normalOf(second - first, first * -1);
    for (int step = 0; step < mostSteps; ++step) {
        const Vec third = difference(direction);
        if (third.dot(direction) <= touching * direction.length())
            return false;
        const Vec beyondFirst = normalOf(first - third, third - second);
        const Vec beyondSecond = normalOf(second - third, third - first);
        if (beyondFirst.dot(third) <= 0) {
            second = third;
            direction = beyondFirst;
        } else if (beyondSecond.dot(third) <= 0) {
            first = third;
            direction = beyondSecond;
        } else {
            return true;
        }
    }
    return true; // no direction has parted them
}

bool passedThrough(const RoundedArea& a, Vec path, const RoundedArea& b) {
    const Transform atStart{a.transform.right, a.transform.down, a.transform.origin - path};
    return path != Vec{} && overlap({a.transform, a.outline, path}, b) && !overlap({atStart, a.outline}, b);
}

} // namespace sp
