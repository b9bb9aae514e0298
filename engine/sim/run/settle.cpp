#include "engine/sim/run/settle.hpp"

#include "engine/sim/run/flights.hpp"
#include "engine/sim/run/interpreter.hpp"
#include "engine/sim/run/live_values.hpp"
#include "engine/sim/run/processes.hpp"

namespace sp {
namespace {

constexpr std::size_t objectsInCache = 2000;

void enterQueuedStates(Context& context) {
    std::vector<QueuedEntry>& batch = context.scratch.entering;
    while (!context.world.entries.empty()) {
        batch.clear();
        std::swap(context.world.entries, batch);
        for (const QueuedEntry& entry : batch) {
            if (!context.world.machines[entry.object].halted)
                runJob(context, entry.object, [&] { changeState(context, entry.object, entry.exit); });
        }
    }
}

void steer(Context& context, ObjectId object, Lookahead lookahead) {
    try {
        if (steerFlight(context, object, lookahead))
            schedule(context, object);
    } catch (const expr::Error& error) {
        halt(context, object, error.what());
    }
}

void followChanges(Context& context) {
    WorldState& world = context.world;
    world.propagateChanges();
    while (!world.bindings.pending.empty() || !world.looks.changedSpeeds.empty()) {
        commitPendingValues(context);
        applySpeeds(context);
        world.propagateChanges();
    }
    for (ObjectId object = world.flights.takeDisturbed(); object != none; object = world.flights.takeDisturbed())
        steer(context, object, Lookahead::Afresh);
}

/// A large scene does not fit the cache, but the tick's events are known ahead. Each stage fetches what the next
/// one needs to know.
void prefetch(const Scene& scene, const WorldState& world) {
    const Machines& machines = world.machines;
    if (const ObjectId object = world.agenda.upcoming(16); object != none) {
        prefetchBytes(&machines[object], sizeof(Machine));
        world.motion.prefetch(object);
    }
    if (const ObjectId object = world.agenda.upcoming(12); object != none) {
        prefetchBytes(machines.playheads(object).data(), 128);
        world.motion.prefetchCurves(object, machines[object].curvedLists.size());
    }
    if (const ObjectId object = world.agenda.upcoming(8); object != none) {
        const Machine& machine = machines[object];
        prefetchBytes(&scene.commands[machines.playhead(machine, machine.next).command], sizeof(Command));
        prefetchBytes(scene.states.data() + (std::max<Index>(machine.state, 1) - 1), 3 * sizeof(State));
    }
    if (const ObjectId object = world.agenda.upcoming(4); object != none) {
        const Machine& machine = machines[object];
        const StateId go = scene.commands[machines.playhead(machine, machine.next).command].go;
        const State& state = scene.states[go == none ? machine.state : go];
        prefetchBytes(scene.commands.data() + state.commands.first, 192);
        prefetchBytes(scene.arguments.data() + state.arguments.first, 192);
    }
}

} // namespace

void settle(Context& context) {
    WorldState& world = context.world;
    for (;;) {
        enterQueuedStates(context);
        followChanges(context);
        const ObjectId object = world.agenda.take();
        if (object == none)
            return;
        if (world.machines.size() > objectsInCache)
            prefetch(context.scene, world);
        const Machine& machine = world.machines[object];
        const Time reading = world.machines.playhead(machine, machine.next).end;
        const Time end = world.clocks.sceneTime(object, reading, world.now);
        world.instant += end != world.now ? 1U : 0U;
        world.now = end;
        world.clocks.pin(object, end, reading);
        runJob(context, object, [&] { expireProcess(context, object, machine.next); });
    }
}

void pollFlights(Context& context) {
    context.world.flights.polled().sweep([&](ObjectId object) { steer(context, object, Lookahead::Onwards); });
}

} // namespace sp
