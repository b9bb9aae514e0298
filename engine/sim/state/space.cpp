#include "engine/sim/state/space.hpp"

namespace sp {
namespace {

inline Pose poseOf(const WorldState& world, ObjectId object) {
    return world.motion.unclamped(object, world.localNow(object));
}

Placement ownPlacement(const WorldState& world, ObjectId object, const Pose& pose) {
    return {pose.transform(world.looks[object].pivot), clamped(Channel::Al, pose.opacity())};
}

/// From the placement of an object to that of its children's pixels.
Placement forChildren(const WorldState& world, ObjectId object, const Placement& placed) {
    if (world.looks[object].extras == none)
        return placed;
    return {world.looks.extras(object).composing.forChildren(placed.transform), placed.opacity};
}

/// A test that spares most objects their trigonometry: however it is turned, can it reach a point of its parent?
bool isWithinReach(const Pose& pose, const Look& look, Vec point) {
    const Vec far = look.size - look.pivot;
    const double arm =
        std::max(std::abs(look.pivot.x), std::abs(far.x)) + std::max(std::abs(look.pivot.y), std::abs(far.y));
    const double reach = arm * std::max(std::abs(pose.scale().x), std::abs(pose.scale().y)) + 1;
    const Vec offset = point - pose.position() - look.pivot;
    return std::max(std::abs(offset.x), std::abs(offset.y)) <= reach;
}

} // namespace

bool HitTester::covers(ObjectId object) {
    const ObjectId parent = scene_.objects[object].parent;
    const Ancestor* const outer = parent == none ? nullptr : &ancestor(parent);
    if (outer != nullptr && !outer->isHittable)
        return false;
    const Pose pose = poseOf(world_, object);
    if (!isWithinReach(pose, world_.looks[object], outer != nullptr ? outer->point : point_))
        return false;
    const Placement own = ownPlacement(world_, object, pose);
    return holdsPoint(object, outer != nullptr ? outer->placement * own : own);
}

const HitTester::Ancestor& HitTester::ancestor(ObjectId object) {
    while (depth_ > 0 && !ancestors_[depth_ - 1].family.has(object))
        --depth_;
    if (depth_ > 0 && ancestors_[depth_ - 1].family.first == object)
        return ancestors_[depth_ - 1];
    const ObjectId parent = scene_.objects[object].parent;
    const Placement own = ownPlacement(world_, object, poseOf(world_, object));
    const Ancestor* const outer = parent == none ? nullptr : &ancestor(parent);
    Ancestor& entry = ancestors_[depth_++];
    entry.family = scene_.familyOf(object);
    entry.placement = outer != nullptr ? outer->placement * own : own;
    const std::optional<Vec> point = entry.placement.transform.undo(point_);
    entry.point = point.value_or(Vec{});
    entry.isHittable = point && entry.placement.opacity > 0 && (outer == nullptr || outer->isHittable);
    if (const Look& look = world_.looks[object]; look.extras != none) {
        const Extras& extras = world_.looks.extras(object);
        if (extras.composing.clips() && !extras.figure.outline(look.size).contains(entry.point))
            entry.isHittable = false;
        entry.placement = forChildren(world_, object, entry.placement);
        entry.point = entry.point + extras.composing.offset;
    }
    return entry;
}

bool HitTester::holdsPoint(ObjectId object, const Placement& placed) const {
    const Look& look = world_.looks[object];
    const std::optional<Vec> at = placed.transform.undo(point_);
    if (placed.opacity <= 0 || !at || !world_.looks.extras(object).figure.outline(look.size).contains(*at))
        return false;
    const Animation& animation = world_.looks.animation(object);
    return look.hit == Hit::Rect || animation.sheet == none ||
           scene_.sheet(animation.sheet).isSolid(animation.cellAt(world_.localNow(object)), *at, look.size);
}

Placement placementOf(const WorldState& world, ObjectId object) {
    const Placement own = ownPlacement(world, object, poseOf(world, object));
    return world.scene->objects[object].parent == none ? own : outerPlacementOf(world, object) * own;
}

Placement outerPlacementOf(const WorldState& world, ObjectId object) {
    const ObjectId parent = world.scene->objects[object].parent;
    return parent == none ? Placement{} : forChildren(world, parent, placementOf(world, parent));
}

std::optional<Vec> inParent(const WorldState& world, ObjectId object, Vec point) {
    return outerPlacementOf(world, object).transform.undo(point);
}

ObjectId topModal(const WorldState& world) {
    const std::span<const ObjectId> modals = world.drawOrder.modals();
    const auto found = std::find_if(modals.rbegin(), modals.rend(), [&](ObjectId object) {
        return world.looks.extras(object).isModal && placementOf(world, object).opacity > 0;
    });
    return found == modals.rend() ? none : *found;
}

bool hears(const WorldState& world, ObjectId object, const Hearing& wanted) {
    const Machine& machine = world.machines[object];
    if (wanted.scrolling && scrolls(world, object))
        return true;
    if (machine.visit == 0 || machine.halted)
        return false;
    const Hearing& heard = world.scene->states[machine.state].hears;
    return heard.lists.hasAny(wanted.lists) || heard.buttons.hasAny(wanted.buttons);
}

ObjectId topmostAt(const WorldState& world, Vec point, const Hearing& wanted) {
    const ObjectId modal = topModal(world);
    const std::span<const ObjectId> listeners = world.drawOrder.pointerListeners();
    HitTester tester(world, point);
    for (auto object = listeners.rbegin(); object != listeners.rend() && !isBlocked(world, *object, modal); ++object) {
        if (tester.covers(*object) && hears(world, *object, wanted))
            return *object;
    }
    return none;
}

Time nextFrameChange(const WorldState& world, ObjectId object, Time time) {
    const Animation& animation = world.looks.animation(object);
    if (animation.isStill())
        return never;
    const Time next = animation.nextChange(world.clocks.local(object, time));
    return next >= never ? never : world.clocks.sceneTime(object, next, time + 1);
}

} // namespace sp
