// Input: the pointer, its button and the keys.
#include "engine/sim/world.hpp"

namespace sp {
namespace {

/// How far the pointer moves before a press on an object with both `click` and `drag` is a drag.
constexpr double dragThreshold = 4;

} // namespace

void World::deliver(const Input& input) {
    if (input.isKey()) {
        // Those that listen are settled first: an object that this very press wakes does not hear it.
        hearing_.clear();
        std::ranges::copy_if(keyListeners_, std::back_inserter(hearing_),
                             [&](ObjectId object) { return listens(object, {Tag::Key}); });
        for (const ObjectId object : hearing_)
            respond(object, Tag::Key, &input);
    } else {
        movePointer(input.at);
        if (input.type != Input::Type::Move)
            release(); // a second press also ends the first
        if (input.type == Input::Type::Press)
            press(input.at);
    }
    updateHover();
    refreshCaptions();
}

void World::movePointer(Vec to) {
    if (pointer_ == to)
        return;
    pointer_ = to;
    note(expr::Aspect::Pointer);
    steerers_.disturbAll();
    if (press_.phase == Press::Phase::ClickOrDrag && (to - press_.origin).length() >= dragThreshold) {
        press_.phase = Press::Phase::Held;
        respond(press_.object, Tag::Drag);
    }
    followPointer();
    settle();
    updateHover();
}

void World::press(Vec at) {
    sortByDepth();
    const ObjectId object = topmostAt(at, pressTags);
    if (object == none)
        return;
    const Vec corner = motion_.pose(object, now_).position();
    press_ = {.object = object, .origin = at, .grab = inParent(object, at).value_or(corner) - corner};
    if (listens(object, {Tag::Click}) && listens(object, {Tag::Drag}))
        press_.phase = Press::Phase::ClickOrDrag;
    else
        respond(object, listens(object, {Tag::Drag}) ? Tag::Drag : Tag::Click);
}

void World::release() {
    const Press ended = std::exchange(press_, {});
    if (ended.phase != Press::Phase::Held)
        respond(ended.object, ended.phase == Press::Phase::Dragging ? Tag::Drop : Tag::Click);
    respond(ended.object, Tag::Release);
}

void World::followPointer() {
    if (press_.phase != Press::Phase::Dragging || !pointer_)
        return;
    const std::optional<Vec> at = inParent(press_.object, *pointer_);
    if (!at)
        return;
    const auto place = [&](Channel channel, double value) {
        motion_.jump(press_.object, channel, std::clamp(value, -limits::number, limits::number), now_);
    };
    if (press_.axis != Axis::Y)
        place(Channel::X, at->x - press_.grab.x);
    if (press_.axis != Axis::X)
        place(Channel::Y, at->y - press_.grab.y);
}

void World::updateHover() {
    using enum expr::Aspect;
    if (!scene_->tracksHover || !pointer_)
        return;
    if (!changedSince(std::exchange(stale_.hover, {})).hasAny({Pose, Look, State, Pointer}) && now_ < hoverExpires_)
        return;
    sortByDepth();
    hoverExpires_ = never;
    for (const ObjectId object : hasPixelHits_ ? pointerListeners_ : std::span<const ObjectId>()) {
        if (looks_[object].hit == Hit::Pixel)
            hoverExpires_ = std::min(hoverExpires_, nextColumnChange(object, now_));
    }
    const ObjectId left = std::exchange(hovered_, topmostAt(*pointer_, pointerTags));
    if (left == hovered_)
        return;
    note(Pointer);
    steerers_.disturbAll();
    respond(left, Tag::Leave);
    respond(hovered_, Tag::Enter);
    settle();
}

bool World::listens(ObjectId object, TagSet lists) const {
    const Machine& machine = machines_[object];
    return machine.visit != 0 && !machine.halted && scene_->states[machine.state].lists.hasAny(lists);
}

/// From the armed command of the list down, runs the first whose guards pass.
void World::respond(ObjectId object, Tag list, const Input* key) {
    if (object == none || !listens(object, {list}))
        return;
    ++instant_; // any number of events in one tick is honest work
    work(object, [&] {
        const CommandId first = armed(object, list);
        for (CommandId id = first; id < first + scene_->commands[first].rest; ++id) {
            const Command& command = scene_->commands[id];
            line_ = command.line;
            if (!concerns(object, command, key))
                continue;
            if (passes(object, command))
                return carryOut(object, id);
            if (const StateId otherwise = scene_->clausesOf(command).otherwise; otherwise != none)
                return follow(object, {otherwise, id});
        }
    });
    settle();
}

/// Whether this is the command's key, or its place to be dropped.
bool World::concerns(ObjectId object, const Command& command, const Input* key) {
    const Clauses& clauses = scene_->clausesOf(command);
    if (key != nullptr) {
        if (clauses.key != key->key)
            return false;
        Values values;
        evaluate(object, command.arguments(), values);
        return (values.get(Attr::Up, 0) != 0) == (key->type == Input::Type::KeyUp);
    }
    if (clauses.target == none)
        return true;
    bool isOver = false;
    forEachTarget(object, scene_->targets[clauses.target], [&](ObjectId target) {
        isOver = isOver || (target != object && pointer_ && covers(target, *pointer_));
    });
    return isOver;
}

void World::carryOut(ObjectId object, CommandId id) {
    const Command& command = scene_->commands[id];
    const Machine& machine = machines_[object];
    bool toggles = false;
    if (command.tag == Tag::Drag) {
        press_.phase = Press::Phase::Dragging;
        press_.axis = scene_->clausesOf(command).axis;
    } else if (command.tag == Tag::Click) {
        Values values;
        evaluate(object, command.arguments(), values);
        const bool hasWork = !(machine.running | machine.waiting).empty();
        toggles = values.get(Attr::Pause, command.pauses ? 1 : 0) != 0 &&
                  (machine.paused || hasWork || scene_->clausesOf(command).jumps.count == 0);
    }
    if (const Exit exit = act(object, id))
        follow(object, exit);
    else if (toggles)
        setPaused(object, !machine.paused);
}

} // namespace sp
