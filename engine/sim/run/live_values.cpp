#include "engine/sim/run/live_values.hpp"

#include "engine/sim/run/evaluator.hpp"
#include "engine/sim/run/processes.hpp"
#include "engine/sim/run/properties.hpp"

namespace sp {
namespace {

/// Values can chase one another through a size that follows a picture. This many rounds at one instant is a cycle.
constexpr int mostRounds = 1000;

void failCycle(Context& context, BindingId id) {
    const Binding& binding = context.world.bindings[id];
    const LiveValue& live = context.scene.liveValues[binding.live];
    const std::string cause = live.text + ": this is a cycle: the value ends up following itself";
    context.line = live.line;
    if (binding.object != none)
        return halt(context, binding.object, cause);
    context.report(Severity::Error, live.line, cause);
    context.world.bindings.end(id);
}

void warnOnce(Context& context, BindingId id, std::string_view cause) {
    Binding& binding = context.world.bindings[id];
    const LiveValue& live = context.scene.liveValues[binding.live];
    if (!std::exchange(binding.hasWarned, true))
        context.report(Severity::Warning, live.line, live.text + " keeps its last good value: " + std::string(cause));
    context.world.bindings.failures.erase(id);
}

/// The object's `glide` may be live too, and changed by the same assignment, so it is read and not looked up.
Time glideOf(Context& context, const Binding& binding) {
    const bool canGlide =
        binding.canGlide() && !binding.drives("glide"_property) && context.world.looks[binding.object].extras != none;
    if (!canGlide)
        return 0;
    return fromMilliseconds(
        Reader(context, binding.object, context.world.now).property(binding.object, "glide"_property));
}

/// Starts a glide from where the property is, if it has one and this is not its first value.
void retarget(Context& context, BindingId id) {
    WorldState& world = context.world;
    Binding& binding = world.bindings[id];
    const Time duration = glideOf(context, binding);
    if (duration == 0 && !binding.isEased) {
        binding.target = binding.result;
        return;
    }
    if (binding.result != binding.target || binding.isEased != (duration > 0)) {
        const Easing* const easing = context.scene.easing(world.looks.extras(binding.object).easing);
        Ramp& ramp = world.bindings.ramp(id);
        ramp = {.from = easedValue(world, id, world.now),
                .duration = duration,
                .easing = easing,
                .clock = binding.glideClock()};
        ramp.start = ramp.reading(world.clocks, world.now);
        binding.isRamping = duration > 0 && binding.hasCommitted && ramp.from != binding.result;
        world.bindings.changes.note(id, binding.isRamping ? Change::Gradual : Change::Sudden);
    }
    binding.isEased = duration > 0;
    binding.target = binding.result;
}

/// A picture or a string is set only when it differs, as setting a picture starts its animation again.
void commitWhole(Context& context, BindingId id, Form form) {
    Bindings& bindings = context.world.bindings;
    Binding& binding = bindings[id];
    Bindings::Strings* const strings = isKeptAsString(form) ? &bindings.strings(id) : nullptr;
    if (binding.hasCommitted &&
        (strings != nullptr ? strings->result == strings->target : binding.result == binding.target))
        return;
    try {
        if (form == Form::Text)
            context.world.variables.assign(binding.address, strings->result);
        else
            showValue(context, binding, binding.result, Change::Sudden);
    } catch (const expr::Error& error) {
        context.scratch.strings.shrinkTo(0);
        if (form == Form::Text) // its readers get the last good one, and the one that did not fit takes no memory
            std::string(strings->target).swap(strings->result);
        return warnOnce(context, id, error.what());
    }
    binding.target = binding.result;
    binding.hasCommitted = true;
    if (strings != nullptr)
        strings->target = strings->result;
}

/// This is all that a tween costs in a tick, so it is compiled as one piece.
[[gnu::flatten]] void advanceTween(Context& context, BindingId id) {
    WorldState& world = context.world;
    Binding& binding = world.bindings[id];
    const double value = easedValue(world, id, world.now);
    if (binding.drivesVariable())
        world.variables.assign(binding.address, value, Change::Gradual);
    else
        showLook(context, binding, value, Change::Gradual);
    if (!isRampMoving(world, id))
        world.bindings.moving.remove(id);
}

/// Shows where a glide has got to, and ends it if it has arrived.
void advanceGlide(Context& context, BindingId id) {
    WorldState& world = context.world;
    Binding& binding = world.bindings[id];
    showValue(context, binding, easedValue(world, id, world.now), Change::Gradual);
    const Ramp& ramp = world.bindings.ramp(id);
    if (ramp.reading(world.clocks, world.now) - ramp.start >= ramp.duration) {
        binding.isRamping = false;
        world.bindings.changes.note(id, Change::Gradual);
    }
}

/// A process that was running before the value became live must not carry the object off.
bool isPushed(const WorldState& world, const Binding& binding) {
    return binding.drives(Home::Pose) && world.motion.movingChannels(binding.object).has(channelOf(binding.property));
}

void commit(Context& context, BindingId id) {
    WorldState& world = context.world;
    Binding& binding = world.bindings[id];
    refreshLiveValue(context, id, world.now);
    const Change change = std::exchange(binding.isSudden, false) ? Change::Sudden : Change::Gradual;
    if (binding.fault == Binding::Fault::Cycle)
        return failCycle(context, id);
    const Form form = context.scene.liveValues[binding.live].type.form;
    if (binding.fault == Binding::Fault::NoValue) {
        warnOnce(context, id, world.bindings.failures[id]);
    } else if (form == Form::Text || binding.drives(Home::Animation)) {
        commitWhole(context, id, form);
    } else {
        // To show a saved value again would start the object's motion from a new origin, which rounds otherwise.
        const bool isAsSaved = world.isBeingSetUp() && binding.hasCommitted && binding.result == binding.target;
        retarget(context, id);
        binding.hasCommitted = true;
        if (!binding.isRamping && !isAsSaved)
            showValue(context, binding, binding.target, change);
    }
    if (binding.isRamping)
        advanceGlide(context, id);
    world.bindings.moving.set(id, binding.moves || isRampMoving(world, id) || isPushed(world, binding));
    binding.isSteady = binding.moves && !binding.isEased && !binding.isStale && binding.fault == Binding::Fault::None &&
                       binding.drives(Home::Pose);
}

/// Commits a live value at a tick because it moves.
void commitMoving(Context& context, BindingId id) {
    WorldState& world = context.world;
    Binding& binding = world.bindings[id];
    if (!binding.isSteady)
        return commit(context, id);
    refreshLiveValue(context, id, world.now);
    if (binding.fault != Binding::Fault::None || !binding.moves)
        return commit(context, id);
    if (!binding.hasSoughtLeader)
        findLeader(context, id, world.now);
    binding.target = binding.result;
    world.motion.place(binding.object, channelOf(binding.property), binding.result, world.localNow(binding.object),
                       Change::Gradual);
}

/// A query over a group would be run again as each member changes, which is quadratic. So once a tick has done much of
/// such work, live values wait for the tick itself, but for those whose very moment of change matters.
bool canWait(Context& context, const Binding& binding) {
    return context.budget.hasDoneMuchBulk() && binding.hasCommitted && !binding.isEased &&
           !binding.drives("speed"_property);
}

} // namespace

void commitPendingValues(Context& context) {
    Bindings& bindings = context.world.bindings;
    std::vector<BindingId>& batch = context.scratch.committing;
    for (int round = 0; context.world.propagateChanges(), !bindings.pending.empty(); ++round) {
        batch.clear();
        std::swap(batch, bindings.pending);
        for (const BindingId id : batch) {
            bindings[id].isPending = false;
            if (bindings[id].driver != Binding::Driver::Live)
                continue;
            if (round >= mostRounds)
                failCycle(context, id);
            else if (canWait(context, bindings[id]))
                bindings.moving.add(id);
            else
                commit(context, id);
        }
    }
}

void commitMovingValues(Context& context) {
    WorldState& world = context.world;
    world.propagateChanges();
    world.bindings.moving.sweep([&](BindingId id) {
        if (world.bindings[id].driver == Binding::Driver::Live)
            commitMoving(context, id);
        else
            advanceTween(context, id);
    });
}

} // namespace sp
