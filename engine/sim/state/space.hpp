#pragma once

#include "engine/sim/state/world_state.hpp"

// Where objects are at the instant being worked on, and which of them input can reach.
namespace sp {

Placement placementOf(const WorldState& world, ObjectId object);
/// Where the object's parent puts it: what its `x` and `y` are measured in.
Placement outerPlacementOf(const WorldState& world, ObjectId object);

/// A point of the scene in the coordinates of the object's parent; nothing if that is squashed flat.
std::optional<Vec> inParent(const WorldState& world, ObjectId object, Vec point);

/// Tests many objects against one point. It keeps the ancestors of the last one, so that in drawing order or file order
/// each is placed only once, however deep the family.
class HitTester {
public:
    HitTester(const WorldState& world, Vec point) : world_(world), scene_(*world.scene), point_(point) {}

    /// Whether the point is in the object's click area, and it is not faded out.
    bool covers(ObjectId object);

private:
    struct Ancestor {
        RangeOf<ObjectId> family;
        /// Of its children's pixels, as is the point.
        Placement placement;
        Vec point;
        /// It is not faded out or squashed flat, and no clip hides the point.
        bool isHittable = false;
    };

    const Ancestor& ancestor(ObjectId object);
    [[nodiscard]] bool holdsPoint(ObjectId object, const Placement& placed) const;

    const WorldState& world_;
    const Scene& scene_;
    Vec point_;
    std::array<Ancestor, limits::nesting + 1> ancestors_;
    std::size_t depth_ = 0;
};

/// The topmost object that is modal and not faded out, or none.
ObjectId topModal(const WorldState& world);

inline bool isBlocked(const WorldState& world, ObjectId object, ObjectId modal) {
    return modal != none && world.drawOrder.isBeneath(object, modal);
}

inline bool scrolls(const WorldState& world, ObjectId object) {
    return world.looks.extras(object).composing.scroll != Scroll::None;
}

/// Who a press of this button is for.
inline Hearing hearingOfPress(Button button) {
    return button == Button::Left ? Hearing{.lists = pressTags, .scrolling = true} : Hearing{{}, {button}};
}

/// Who has a command in one of these lists, for whichever button.
constexpr Hearing hearingOfAnyButton(TagSet lists) {
    return lists.has(Tag::Click) ? Hearing{lists, {Button::Left, Button::Right, Button::Middle}} : Hearing{lists};
}

/// Whether it has a command for any of these, in its state or beside its states, or scrolls if that is wanted.
bool hears(const WorldState& world, ObjectId object, const Hearing& wanted);

/// The topmost object at the point that hears any of these and is not beneath a modal one, or none.
ObjectId topmostAt(const WorldState& world, Vec point, const Hearing& wanted);

/// When the object's sprite next shows another frame, after `time`.
Time nextFrameChange(const WorldState& world, ObjectId object, Time time);

} // namespace sp
