#include "engine/sim/run/tweens.hpp"

#include "engine/sim/run/evaluator.hpp"
#include "engine/sim/run/properties.hpp"

namespace sp {
namespace {

double presentValue(Context& context, BindingId id) {
    const Binding& binding = context.world.bindings[id];
    if (binding.driver == Binding::Driver::Nothing)
        return storedValue(context.world, binding);
    return Reader(context, binding.object, context.world.now).bound(id);
}

/// The variable that the object's running tween changes, or none.
BindingId variableOf(Context& context, ObjectId object, const Command& command) {
    const Clauses& clauses = context.scene.clausesOf(command);
    return clauses.variable
               ? fromNumber<BindingId>(context.world.variables.memory(context.address(object, clauses.memory)))
               : none;
}

} // namespace

void planTween(Context& context, ObjectId object, const Command& command, const Values& values, TweenPlan& plan) {
    Bindings& bindings = context.world.bindings;
    evaluateSettings(context, object, command.arguments(), plan.targets);
    for (const Property property : plan.targets.given()) {
        const double from = presentValue(context, bindings.of(object, property));
        const double to = plan.targets[property];
        plan.distance = std::max(plan.distance, rowOf(property).type.form == Form::Color
                                                    ? distance(fromNumber<Color>(from), fromNumber<Color>(to))
                                                    : std::abs(to - from));
    }
    if (const Clauses& clauses = context.scene.clausesOf(command); clauses.variable) {
        plan.variable = bindings.ofVariable(fromNumber<Index>(evaluate(context, object, clauses.variable)));
        plan.to = values[Attr::To];
        plan.distance = std::max(plan.distance, std::abs(plan.to - presentValue(context, plan.variable)));
    }
}

void startTween(Context& context, ObjectId object, const Command& command, const TweenPlan& plan, Time duration) {
    WorldState& world = context.world;
    const auto start = [&](BindingId id, double to) {
        bindTween(
            context, id,
            {presentValue(context, id), world.localNow(object), duration, context.scene.easing(command.easing), object},
            to);
        if (duration == 0) {
            showValue(context, world.bindings[id], to, Change::Sudden);
            world.bindings.changes.note(id);
        }
    };
    for (const Property property : plan.targets.given())
        start(world.bindings.of(object, property), plan.targets[property]);
    endShading(context, object, plan.targets.given());
    if (plan.variable == none)
        return;
    start(plan.variable, plan.to);
    world.variables.memory(context.address(object, context.scene.clausesOf(command).memory)) = toNumber(plan.variable);
}

void stopTween(Context& context, ObjectId object, const Command& command) {
    Bindings& bindings = context.world.bindings;
    // Something else may have taken the value over since.
    const auto stop = [&](BindingId id) {
        if (bindings[id].driver == Binding::Driver::Tween && bindings.ramp(id).clock == object)
            releaseBinding(context, id);
    };
    for (const Argument& argument : command.arguments().of(context.scene.arguments)) {
        if (argument.attr == Attr::Property)
            stop(bindings.of(object, argument.property));
    }
    if (const BindingId variable = variableOf(context, object, command); variable != none)
        stop(variable);
}

void wakeRamps(Context& context, ObjectId object) {
    WorldState& world = context.world;
    const auto wake = [&](BindingId id) {
        // A live value that stands still may have to hold its object against a process that is moving again.
        if (world.bindings[id].driver != Binding::Driver::Nothing)
            world.bindings.moving.add(id);
        if (world.bindings[id].isRamping)
            world.bindings.changes.note(id, Change::Gradual);
    };
    for (const BindingId id : world.bindings.of(object))
        wake(id);
    const Machine& machine = world.machines[object];
    if (!machine.running.has(Tag::Tween))
        return;
    const Command& tween = context.command(world.machines.playhead(machine, Tag::Tween).command);
    if (const BindingId variable = variableOf(context, object, tween); variable != none)
        wake(variable);
}

} // namespace sp
