#include "engine/sim/run/aim.hpp"

#include "engine/base/text.hpp"
#include "engine/scene/object_names.hpp"
#include "engine/sim/state/space.hpp"

#include <algorithm>
#include <functional>

namespace sp {
namespace {

struct Box {
    Vec least;
    Vec most;
};

/// Round its click area, less what lies outside the scene or outside an ancestor that clips.
Box boundsOf(const WorldState& world, ObjectId object) {
    const Scene& scene = *world.scene;
    Box box{{}, {static_cast<double>(scene.width), static_cast<double>(scene.height)}};
    for (ObjectId at = object; at != none; at = scene.objects[at].parent) {
        if (at != object && !world.looks.extras(at).composing.clips())
            continue;
        const Quad quad = corners(placementOf(world, at).transform, world.looks[at].size);
        for (const auto axis : {&Vec::x, &Vec::y}) {
            const auto [low, high] = std::ranges::minmax(quad, {}, axis);
            box.least.*axis = std::max(box.least.*axis, low.*axis);
            box.most.*axis = std::min(box.most.*axis, high.*axis);
        }
    }
    return box;
}

/// Tries ever finer grids over the object, down to about a pixel, each from its middle outwards.
std::optional<Vec> findPoint(const WorldState& world, ObjectId object, const std::function<bool(Vec)>& accepts) {
    constexpr int finest = 729;
    const Box box = boundsOf(world, object);
    const Vec size = box.most - box.least;
    for (int cells = 1; size.x > 0 && size.y > 0 && cells <= finest && cells < 3 * std::max({size.x, size.y, 1.0});
         cells *= 3) {
        for (int ring = 0; ring <= cells / 2; ++ring) {
            for (int row = -ring; row <= ring; ++row) {
                for (int column = -ring; column <= ring; column += std::abs(row) == ring ? 1 : 2 * ring) {
                    const Vec point = box.least + Vec{size.x * (0.5 + static_cast<double>(column) / cells),
                                                      size.y * (0.5 + static_cast<double>(row) / cells)};
                    if (HitTester(world, point).covers(object) && accepts(point))
                        return point;
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::string inItsState(const WorldState& world, ObjectId object) {
    const std::string_view state = world.scene->stateName(world.machines[object].state);
    return state.empty() ? "" : " in its state " + quote(state);
}

std::string whyPressPassesBy(const WorldState& world, ObjectId object) {
    const std::string name = describe(*world.scene, object);
    if (const ObjectId modal = topModal(world); isBlocked(world, object, modal))
        return name + " is beneath " + describe(*world.scene, modal) + ", which is modal";
    return name + (world.machines[object].halted ? " is halted" : " takes no such press" + inItsState(world, object));
}

Vec pointOn(WorldState& world, ObjectId object) {
    const Scene& scene = *world.scene;
    world.updateDrawOrder();
    const std::string name = describe(scene, object);
    if (placementOf(world, object).opacity <= 0)
        throw expr::Error(name + " is faded out");
    if (isBlocked(world, object, topModal(world)))
        throw expr::Error(whyPressPassesBy(world, object));
    const std::optional<Vec> point = findPoint(world, object, [](Vec) { return true; });
    return point ? *point : throw expr::Error(name + " has no size, or is clipped away or outside the scene");
}

Vec pointToPress(WorldState& world, ObjectId object, Button button) {
    const Scene& scene = *world.scene;
    const Hearing wanted = hearingOfPress(button);
    const Vec middle = pointOn(world, object);
    if (!hears(world, object, wanted))
        throw expr::Error(whyPressPassesBy(world, object));
    const std::optional<Vec> point =
        findPoint(world, object, [&](Vec at) { return topmostAt(world, at, wanted) == object; });
    return point ? *point
                 : throw expr::Error(describe(scene, object) + " cannot be reached, as " +
                                     describe(scene, topmostAt(world, middle, wanted)) + " is in the way");
}

} // namespace sp
