// Where objects are: their places through their parents, their order in depth, and hit tests.
#include "engine/sim/world.hpp"

#include <tuple>

namespace sp {
namespace {

/// A test that spares most objects their trigonometry: however it is turned, can it reach the point?
bool isWithinReach(const Pose& pose, const Look& look, Vec point) {
    const Vec far = look.size - look.pivot;
    const double arm =
        std::max(std::abs(look.pivot.x), std::abs(far.x)) + std::max(std::abs(look.pivot.y), std::abs(far.y));
    const double reach = arm * std::max(std::abs(pose.scale().x), std::abs(pose.scale().y)) + 1;
    const Vec offset = point - pose.position() - look.pivot;
    return std::max(std::abs(offset.x), std::abs(offset.y)) <= reach;
}

} // namespace

Placement World::placementAt(ObjectId object, Time time) const {
    const Pose pose = motion_.pose(object, time);
    const Placement own{pose.transform(looks_[object].pivot), pose.opacity()};
    const ObjectId parent = scene_->objects[object].parent;
    return parent == none ? own : placementAt(parent, time) * own;
}

std::optional<Vec> World::inParent(ObjectId object, Vec point) const {
    const ObjectId parent = scene_->objects[object].parent;
    return parent == none ? point : placement(parent).transform.undo(point);
}

std::optional<Vec> World::spinCentre(ObjectId object) const {
    const Machine& machine = machines_[object];
    const Curve* const spin =
        machine.running.has(Tag::Spin) ? motion_.curve(object, machine.curvedLists.rank(Tag::Spin)) : nullptr;
    if (spin == nullptr)
        return std::nullopt;
    return motion_.pose(object, now_).position() + looks_[object].pivot - spin->offset(machine.clock(now_));
}

bool World::covers(ObjectId object, Vec point) const {
    const Look& look = looks_[object];
    if (scene_->objects[object].parent == none && !isWithinReach(motion_.pose(object, now_), look, point))
        return false;
    const Placement placed = placement(object);
    const std::optional<Vec> at = placed.transform.undo(point);
    if (placed.opacity <= 0 || !at || at->x < 0 || at->y < 0 || at->x >= look.size.x || at->y >= look.size.y)
        return false;
    return look.hit == Hit::Rect || look.animation.sheet == none ||
           scene_->sheet(look.animation.sheet).isSolid(cell(object, now_), {at->x / look.size.x, at->y / look.size.y});
}

ObjectId World::topmostAt(Vec point, TagSet lists) const {
    const auto found = std::find_if(pointerListeners_.rbegin(), pointerListeners_.rend(),
                                    [&](ObjectId object) { return covers(object, point) && listens(object, lists); });
    return found == pointerListeners_.rend() ? none : *found;
}

/// Orders each object's children, and the objects of the scene, by `z`.
void World::sortByDepth() {
    if (!std::exchange(orderIsStale_, false))
        return;
    drawOrder_.clear();
    drawOrder_.reserve(machines_.size());
    pointerListeners_.clear();
    // A stack of what is still to be drawn, the lowest last.
    const auto pushSiblings = [&](ObjectId first, ObjectId end) {
        const auto from = static_cast<std::ptrdiff_t>(unsorted_.size());
        for (ObjectId object = first; object < end; object += scene_->kindOf(object).family)
            unsorted_.push_back(object);
        const auto isLower = [&](ObjectId a, ObjectId b) {
            return std::tie(looks_[a].z, a) < std::tie(looks_[b].z, b);
        };
        if (!std::is_sorted(unsorted_.begin() + from, unsorted_.end(), isLower))
            std::sort(unsorted_.begin() + from, unsorted_.end(), isLower);
        std::reverse(unsorted_.begin() + from, unsorted_.end());
    };
    pushSiblings(ObjectId(0), scene_->objects.nextId());
    while (!unsorted_.empty()) {
        const ObjectId object = unsorted_.back();
        unsorted_.pop_back();
        drawOrder_.push_back(object);
        if (machines_[object].lists.hasAny(pointerTags))
            pointerListeners_.push_back(object);
        pushSiblings(object.plus(1), object.plus(scene_->kindOf(object).family));
    }
}

} // namespace sp
