#include "engine/sim/run/pointer.hpp"

#include "engine/expr/functions.hpp"
#include "engine/sim/run/properties.hpp"
#include "engine/sim/run/respond.hpp"
#include "engine/sim/run/scrolling.hpp"
#include "engine/sim/run/settle.hpp"
#include "engine/sim/state/space.hpp"

namespace sp {
namespace {

ObjectId topmostUnderPointer(Context& context, const Hearing& wanted) {
    WorldState& world = context.world;
    world.updateDrawOrder();
    return topmostAt(world, world.controls.pointer().value_or(Vec{}), wanted);
}

ObjectId takerOfPress(Context& context, Button button) {
    const ObjectId taker = topmostUnderPointer(context, hearingOfPress(button));
    if (Witness* const witness = context.witness())
        witness->notePress(context.world, taker);
    return taker;
}

void movePointer(Context& context, Vec to) {
    Controls& controls = context.world.controls;
    if (controls.pointer() == to)
        return;
    Vec from = controls.pointer().value_or(to);
    controls.movePointer(to);
    Press& press = controls.press;
    const bool hasSetOff = (to - press.origin).length() >= dragThreshold;
    if (press.phase == Press::Phase::ClickOrDrag && hasSetOff) {
        press.phase = Press::Phase::Held;
        respond(context, press.object, {Tag::Drag});
    } else if (press.phase == Press::Phase::ClickOrScroll && hasSetOff) {
        press.phase = Press::Phase::Scrolling;
        from = press.origin;
    }
    if (press.phase == Press::Phase::Scrolling) {
        if (const ObjectId scroller = scrollerOf(context.world, press.object); scroller != none)
            scrollByPointer(context, scroller, from, to);
    }
    followPointer(context);
    settle(context);
    updateHover(context);
}

/// A press that is still undecided when a modal object covers it becomes neither a click nor a drag.
void dropCoveredPress(Context& context) {
    WorldState& world = context.world;
    Press& press = world.controls.press;
    if (press.phase != Press::Phase::ClickOrDrag && press.phase != Press::Phase::ClickOrScroll)
        return;
    world.updateDrawOrder();
    if (isBlocked(world, press.object, topModal(world)))
        press.phase = Press::Phase::Held;
}

void pressLeftButton(Context& context, Vec at) {
    WorldState& world = context.world;
    const ObjectId object = takerOfPress(context, Button::Left);
    if (object == none)
        return;
    const Vec corner = world.motion.pose(object, world.localNow(object)).position();
    world.controls.press = {
        .object = object, .origin = at, .grab = inParent(world, object, at).value_or(corner) - corner};
    const bool drags = hears(world, object, {{Tag::Drag}});
    if (drags && hears(world, object, {{Tag::Click}}))
        world.controls.press.phase = Press::Phase::ClickOrDrag;
    else if (!drags && scrollerOf(world, object) != none)
        world.controls.press.phase = Press::Phase::ClickOrScroll;
    else
        respond(context, object, {drags ? Tag::Drag : Tag::Click});
}

void releaseLeftButton(Context& context) {
    const Press ended = std::exchange(context.world.controls.press, {});
    if (ended.phase == Press::Phase::Scrolling)
        return;
    if (ended.phase != Press::Phase::Held)
        respond(context, ended.object, {ended.phase == Press::Phase::Dragging ? Tag::Drop : Tag::Click});
    respond(context, ended.object, {Tag::Release});
}

void turnWheel(Context& context, double notches) {
    context.world.controls.setWheel(notches);
    const ObjectId object = topmostUnderPointer(context, {.lists = {Tag::Wheel}, .scrolling = true});
    if (object != none && scrolls(context.world, object))
        scrollByWheel(context, object, notches);
    respond(context, object, {Tag::Wheel});
    context.world.controls.setWheel(0);
}

bool needsHover(const WorldState& world) {
    return world.controls.pointer() && (world.scene->tracksHover || !world.drawOrder.overTracked().empty());
}

void updateOver(WorldState& world, Vec pointer) {
    const ObjectId modal = topModal(world);
    HitTester tester(world, pointer);
    for (const ObjectId object : world.drawOrder.overTracked()) {
        bool isOver = false;
        for (const ObjectId member : world.scene->familyOf(object))
            isOver = isOver || (!isBlocked(world, member, modal) && tester.covers(member));
        world.controls.setOver(object, isOver);
    }
}

/// When a sprite with `hit="pixel"` next changes its shape, and so perhaps what is under the pointer.
Time nextChangeOfShape(const WorldState& world) {
    if (!world.scene->settable.has("hit"_property))
        return never;
    Time next = never;
    const DrawOrder& order = world.drawOrder;
    for (const ObjectId object : order.overTracked().empty() ? order.pointerListeners() : order.all()) {
        if (world.looks[object].hit == Hit::Pixel)
            next = std::min(next, nextFrameChange(world, object, world.now));
    }
    return next;
}

} // namespace

void deliverPointerEvent(Context& context, const Input& input) {
    dropCoveredPress(context);
    movePointer(context, input.at);
    if (input.type == Input::Type::Wheel) {
        turnWheel(context, input.notches);
    } else if (input.type != Input::Type::Move && input.button == Button::Left) {
        releaseLeftButton(context); // a second press also ends the first
        if (input.type == Input::Type::Press)
            pressLeftButton(context, input.at);
    } else if (input.type == Input::Type::Press) {
        respond(context, takerOfPress(context, input.button), {Tag::Click, input.button});
    }
}

void followPointer(Context& context) {
    WorldState& world = context.world;
    const Press& press = world.controls.press;
    if (press.phase != Press::Phase::Dragging)
        return;
    const std::optional<Vec> at = inParent(world, press.object, world.controls.pointer().value_or(Vec{}));
    if (!at)
        return;
    const auto place = [&](Channel channel, double Vec::*axis) {
        const Time now = world.localNow(press.object);
        const double value = std::clamp((*at - press.grab).*axis, press.least.*axis, press.most.*axis);
        if (std::abs(value - world.motion.value(press.object, channel, now)) > expr::tolerance)
            releaseChannel(context, press.object, channel);
        world.motion.jump(press.object, channel, value, now);
    };
    if (press.axis != Axis::Y)
        place(Channel::X, &Vec::x);
    if (press.axis != Axis::X)
        place(Channel::Y, &Vec::y);
}

void updateHover(Context& context) {
    WorldState& world = context.world;
    Controls& controls = world.controls;
    if (nextHoverChange(world) > world.now)
        return;
    const ObjectId left = controls.hovered();
    const ObjectId entered =
        context.scene.tracksHover ? topmostUnderPointer(context, hearingOfAnyButton(pointerTags)) : none;
    world.updateDrawOrder();
    updateOver(world, controls.pointer().value_or(Vec{}));
    if (left != entered)
        controls.setHovered(entered);
    controls.hoverRevision = world.pointerRevision();
    controls.hoverExpires = nextChangeOfShape(world);
    if (left != entered) {
        respond(context, left, {Tag::Leave});
        respond(context, entered, {Tag::Enter});
    }
    settle(context);
}

Time nextHoverChange(const WorldState& world) {
    if (!needsHover(world))
        return never;
    const bool isStale = world.motion.isUnsettled() || world.controls.hoverRevision != world.pointerRevision();
    return isStale ? world.now : world.controls.hoverExpires;
}

} // namespace sp
