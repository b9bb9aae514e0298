#include "engine/sim/run/processes.hpp"

#include "engine/sim/run/evaluator.hpp"
#include "engine/sim/run/plans.hpp"
#include "engine/sim/run/properties.hpp"
#include "engine/sim/run/tweens.hpp"

namespace sp {
namespace {

/// Starts one process. Each `start` function returns its duration.
class Starter {
public:
    Starter(Context& context, ObjectId object, CommandId id, const Values& values)
        : context_(context), world_(context.world), machine_(world_.machines[object]), object_(object), id_(id),
          command_(context.command(id)), values_(values), now_(world_.localNow(object)) {}

    [[nodiscard]] Time now() const { return now_; }

    Time start() {
        if (command_.tag == Tag::Time)
            return planDuration(values_, 0, machine_.random);
        if (command_.tag == Tag::Tween)
            return startTween();
        if (!world_.bindings.driven(object_).empty())
            showPlacingBindings(context_, object_);
        if (linearTags.has(command_.tag))
            return startLinear();
        SP_ASSERT(command_.tag == Tag::Spin || command_.tag == Tag::Phys);
        return command_.tag == Tag::Spin ? startSpin() : startFlight();
    }

private:
    /// A chaser that has arrived would otherwise start again at once, for ever.
    Time unlessArrived(Time duration, double distance) {
        const bool isByV = duration == 0 && values_.has(Attr::V) && !values_.has(Attr::Tm) && !values_.has(Attr::Dt);
        if (!isByV || distance > expr::tolerance || !context_.scratch.arrivals.note(object_, id_, world_.now))
            return duration;
        const Time nextTick = tickAtOrAfter(world_.now + 1);
        return std::max<Time>(world_.clocks.local(object_, nextTick) - now_, 1);
    }

    Time startLinear() {
        const Channel first = *channelsOf(command_.tag).begin();
        const auto current = [&](Channel channel) { return world_.motion.value(object_, channel, now_); };
        const Vec change = planChange(command_.tag, values_, current);
        const double distance = values_.has(Attr::V) ? distanceOf(command_.tag, change) : 0;
        const Time duration = unlessArrived(planDuration(values_, distance, machine_.random), distance);
        takeOver(first, change);
        if (command_.easing != none && duration > 0 && change != Vec{}) {
            startCurve({.duration = duration,
                        .first = first == Channel::Al ? Vec{0, change.x} : change,
                        .channel = curveChannelOf(command_.tag)});
            return duration;
        }
        const auto apply = [&](Channel channel, double amount) {
            if (amount != 0 && duration == 0)
                shift(channel, amount);
            else if (amount != 0)
                world_.motion.startLinear(object_, channel, amount / static_cast<double>(duration), now_);
        };
        apply(first, change.x);
        apply(next(first), change.y);
        return duration;
    }

    Time startSpin() {
        const Vec own = world_.looks.extras(object_).circleCentre;
        const Vec centre{values_.get(Attr::Cx, own.x), values_.get(Attr::Cy, own.y)};
        const Vec arm = world_.motion.pose(object_, now_).position() + world_.looks[object_].pivot - centre;
        Curve curve = planCircle(values_, arm, world_.motion.spinAngle(object_), machine_.random);
        const bool snaps = values_.has(Attr::Radius) || curve.duration == 0;
        if (snaps || curve.first.y != 0)
            takeOver(Channel::X, {1, 1});
        const Time duration = unlessArrived(curve.duration, std::abs(curve.first.y));
        if (curve.duration == 0) // it snaps to its end
            curve.first = {curve.angle(1), 0};
        if (snaps) {
            const Vec snap = curve.offsetAtProgress(0) - arm;
            shift(Channel::X, snap.x);
            shift(Channel::Y, snap.y);
        }
        startCurve(curve);
        if (curve.first.y == 0) // only a delay
            world_.motion.stopCurve(object_, machine_.curvedLists.rank(Tag::Spin), now_);
        return duration;
    }

    Time startFlight() {
        const FlightPlan flight = planFlight(values_, world_.motion.pose(object_, now_).position(), machine_.random);
        const Curve& curve = flight.curve;
        const auto sizeOf = [&](double Vec::*axis) {
            return std::abs(curve.first.*axis) + std::abs(curve.second.*axis) + std::abs(flight.leap.*axis);
        };
        takeOver(Channel::X, {sizeOf(&Vec::x), sizeOf(&Vec::y)});
        if (flight.leap != Vec{}) {
            shift(Channel::X, flight.leap.x);
            shift(Channel::Y, flight.leap.y);
        }
        const bool hasCondition = static_cast<bool>(context_.scene.clausesOf(command_).condition);
        if (curve.first != Vec{} || curve.second != Vec{} || hasCondition)
            startCurve(curve);
        if (hasCondition)
            world_.flights.disturb(object_);
        return curve.duration;
    }

    Time startTween() {
        TweenPlan plan;
        planTween(context_, object_, command_, values_, plan);
        const Time duration = unlessArrived(planDuration(values_, plan.distance, machine_.random), plan.distance);
        sp::startTween(context_, object_, command_, plan, duration);
        return duration;
    }

    /// Of a channel and the one after it, those that are about to change are live no longer.
    void takeOver(Channel channel, Vec change) {
        if (world_.bindings.empty())
            return;
        if (change.x != 0)
            releaseChannel(context_, object_, channel);
        if (change.y != 0)
            releaseChannel(context_, object_, next(channel));
    }

    void startCurve(const Curve& planned) {
        Curve curve = planned;
        // A curve's size comes from where the object is, so repeating one can multiply a distance without end.
        const double size = std::max({std::abs(curve.first.x), std::abs(curve.first.y), curve.second.x});
        if (curve.shape != Curve::Shape::Flight && size > 2 * limits::number)
            throw expr::Error("it has strayed past the limit of 1e12 for a number");
        curve.start = now_;
        if (curve.shape != Curve::Shape::Flight && curve.duration > 0)
            curve.second.y = 1 / static_cast<double>(curve.duration);
        curve.easing = context_.scene.easing(command_.easing);
        world_.motion.startCurve(object_, machine_.curvedLists.rank(command_.tag), curve);
    }

    void shift(Channel channel, double amount) {
        world_.motion.jump(object_, channel, denoised(world_.motion.value(object_, channel, now_) + amount), now_);
        if (channel <= Channel::Y)
            world_.hanging.remove(object_);
    }

    Context& context_;
    WorldState& world_;
    Machine& machine_;
    ObjectId object_;
    CommandId id_;
    const Command& command_;
    const Values& values_;
    Time now_;
};

/// Sets the object's clock by its pause, and by its own `speed` and its ancestors'.
void updateClock(Context& context, ObjectId object) {
    WorldState& world = context.world;
    double rate = world.machines[object].paused ? 0 : 1;
    for (ObjectId at = object; at != none; at = context.scene.objects[at].parent)
        rate *= world.looks.extras(at).speed;
    if (rate == world.clocks.rate(object))
        return;
    const Time reading = world.localNow(object);
    world.clocks.set(object, world.now, reading, rate);
    world.motion.setPace(object, rate > 0 ? Motion::Pace::Own : Motion::Pace::Stopped, reading);
    world.machines.changes.note(object, Change::Gradual);
    wakeRamps(context, object);
    if (world.machines[object].running.has(Tag::Phys))
        world.flights.disturb(object);
    if (!world.machines[object].waiting.empty())
        world.waiters.due.add(object); // it has missed whatever changed meanwhile
    schedule(context, object);
}

} // namespace

void startProcess(Context& context, ObjectId object, CommandId id) {
    const Command& command = context.command(id);
    Machine& machine = context.world.machines[object];
    SP_ASSERT(!(machine.running | machine.waiting).has(command.tag));
    context.line = command.line;
    context.budget.countStep(object);
    Values values;
    evaluateArguments(context, object, command, values);

    Playhead& playhead = context.world.machines.playhead(machine, command.tag);
    playhead.command = id;
    playhead.breaks = values.get(Attr::Break, 0) != 0;
    playhead.unlucky = command.clauses != none && !isLucky(context, object, context.scene.clauses[command.clauses]);
    Starter starter(context, object, id, values);
    playhead.start = starter.now();
    playhead.end = playhead.start + starter.start();
    machine.running.add(command.tag);
}

void stopProcess(Context& context, ObjectId object, Tag list) {
    WorldState& world = context.world;
    Machine& machine = world.machines[object];
    machine.waiting.remove(list);
    if (!machine.running.has(list))
        return;
    machine.running.remove(list);
    if (list == Tag::Phys)
        world.flights.stopPolling(object);
    if (machine.curvedLists.has(list) && world.motion.curve(object, machine.curvedLists.rank(list)) != nullptr) {
        world.motion.stopCurve(object, machine.curvedLists.rank(list), world.localNow(object));
    } else if (linearTags.has(list)) {
        world.motion.stopLinear(object, channelsOf(list), world.localNow(object));
    } else if (list == Tag::Tween) {
        stopTween(context, object, context.command(world.machines.playhead(machine, list).command));
    }
}

void schedule(Context& context, ObjectId object) {
    WorldState& world = context.world;
    Machine& machine = world.machines[object];
    Due first;
    const Playhead* earliest = nullptr;
    for (const Tag list : machine.running) {
        const Playhead& playhead = world.machines.playhead(machine, list);
        const Due due(playhead.end, playhead.start == playhead.end);
        if (due < first || (due == first && earliest != nullptr &&
                            context.command(playhead.command).order < context.command(earliest->command).order)) {
            first = due;
            earliest = &playhead;
            machine.next = list;
        }
    }
    if (earliest != nullptr && world.clocks.runsApart(object)) {
        const Time end = world.clocks.sceneTime(object, earliest->end, world.now);
        first = end < never ? Due(end, earliest->start == earliest->end) : Due();
    }
    world.agenda.set(object, first);
}

void setPaused(Context& context, ObjectId object, bool paused) {
    context.world.machines[object].paused = paused;
    updateClock(context, object);
}

void applySpeeds(Context& context) {
    std::vector<ObjectId>& changed = context.world.looks.changedSpeeds;
    for (const ObjectId head : changed) {
        for (const ObjectId object : context.scene.familyOf(head))
            updateClock(context, object);
    }
    changed.clear();
}

void halt(Context& context, ObjectId object, std::string_view cause) {
    WorldState& world = context.world;
    context.scratch.strings.shrinkTo(0);
    stopProcesses(context, object);
    for (const BindingId id : world.bindings.of(object)) {
        if (world.bindings[id].driver == Binding::Driver::Live)
            world.bindings.end(id);
    }
    world.machines.halt(object);
    schedule(context, object);
    if (world.controls.press.object == object)
        world.controls.press = {};
    const std::string id = context.scene.idOf(object);
    context.report(Severity::Error, context.line,
                   (id.empty() ? "this object" : "object " + quote(id)) + " is halted: " + std::string(cause));
}

} // namespace sp
