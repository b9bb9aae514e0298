#include "engine/sim/run/scrolling.hpp"

#include "engine/sim/run/properties.hpp"
#include "engine/sim/state/space.hpp"

namespace sp {
namespace {

constexpr double pixelsPerNotch = 40;

/// How far right and down the object's descendants reach, before its offset.
Vec farEdge(const WorldState& world, ObjectId object) {
    const Scene& scene = *world.scene;
    const auto farther = [](Vec a, Vec b) { return Vec{std::max(a.x, b.x), std::max(a.y, b.y)}; };
    Vec edge;
    const ObjectId end = object.plus(scene.kindOf(object).family);
    for (ObjectId child = object.plus(1); child < end; child += scene.kindOf(child).family) {
        const Look& look = world.looks[child];
        const Composing& composing = world.looks.extras(child).composing;
        const Vec size = composing.clips() ? look.size : farther(look.size, farEdge(world, child) - composing.offset);
        for (const Vec corner : corners(world.motion.pose(child, world.localNow(child)).transform(look.pivot), size))
            edge = farther(edge, corner);
    }
    return edge;
}

void scrollBy(Context& context, ObjectId scroller, Vec distance) {
    const WorldState& world = context.world;
    const Composing composing = world.looks.extras(scroller).composing;
    const Vec most = farEdge(world, scroller) - world.looks[scroller].size;
    const auto scrollAlong = [&](double Vec::*axis, Property property) {
        const double limit = std::clamp(most.*axis, 0.0, limits::number);
        setByHand(context, scroller, property, std::clamp(composing.offset.*axis + distance.*axis, 0.0, limit));
    };
    if (composing.scroll == Scroll::X || composing.scroll == Scroll::Both)
        scrollAlong(&Vec::x, "ox"_property);
    if (composing.scroll == Scroll::Y || composing.scroll == Scroll::Both)
        scrollAlong(&Vec::y, "oy"_property);
}

} // namespace

ObjectId scrollerOf(const WorldState& world, ObjectId object) {
    while (object != none && !scrolls(world, object))
        object = world.scene->objects[object].parent;
    return object;
}

void scrollByWheel(Context& context, ObjectId scroller, double notches) {
    const double distance = notches * pixelsPerNotch;
    const bool isSideways = context.world.looks.extras(scroller).composing.scroll == Scroll::X;
    scrollBy(context, scroller, isSideways ? Vec{distance, 0} : Vec{0, distance});
}

void scrollByPointer(Context& context, ObjectId scroller, Vec from, Vec to) {
    const Transform placed = placementOf(context.world, scroller).transform;
    if (const std::optional<Vec> distance = Transform{placed.right, placed.down, {}}.undo(from - to))
        scrollBy(context, scroller, *distance);
}

} // namespace sp
