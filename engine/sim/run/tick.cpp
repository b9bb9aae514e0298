#include "engine/sim/run/tick.hpp"

#include "engine/sim/run/conditions.hpp"
#include "engine/sim/run/keyboard.hpp"
#include "engine/sim/run/live_values.hpp"
#include "engine/sim/run/named_input.hpp"
#include "engine/sim/run/pointer.hpp"
#include "engine/sim/run/settle.hpp"
#include "engine/sim/run/texts.hpp"
#include "engine/sim/state/space.hpp"

namespace sp {
namespace {

void updateTexts(Context& context) {
    WorldState& world = context.world;
    refreshCaptions(context);
    settle(context);
    for (int round = 1; round < mostRoundsOfText && !world.bindings.empty() && !world.captions.stale.empty(); ++round) {
        refreshStaleCaptions(context);
        settle(context);
    }
}

void fitUnevenFrames(Context& context) {
    WorldState& world = context.world;
    world.looks.resizing().forEach([&](ObjectId object) {
        const Animation& animation = world.looks.animation(object);
        const Cell cell = animation.cellAt(world.localNow(object));
        world.looks.setNaturalSize(object, context.scene.sheet(animation.sheet).frameSize(cell).vec());
    });
}

void deliver(Context& context, const Input& input) {
    if ((input.isOfPointer() && input.object.empty()) || input.isKey() || input.type == Input::Type::Text) {
        context.world.controls.noteInput(context.world.now);
        (input.isOfPointer() ? deliverPointerEvent : deliverKeyboardEvent)(context, input);
    } else if (input.type == Input::Type::Autosave) {
        context.world.request().autosaves = true;
    } else {
        deliverNamedEvent(context, input);
    }
    updateHover(context);
    updateTexts(context);
}

void endFirstEntries(Context& context) {
    context.world.hanging.clear();
    // Every object has just been through these queues, as may never happen again.
    context.scratch.entering = std::vector<QueuedEntry>();
    context.world.entries.shrink_to_fit();
}

void recordFrame(Context& context) {
    WorldState& world = context.world;
    world.updateDrawOrder();
    const std::uint64_t revision = world.looks.changes.revision() + world.clocks.revision();
    if (std::exchange(world.visibleRevision, revision) != revision || world.motion.isActive())
        world.lastVisibleChange = world.tickTime;
    world.motion.record(world.tickTime, world.clocks);
    if (world.fade.from && world.tickTime - tickLength >= world.startedAt + world.fade.length)
        world.fade = {};
}

} // namespace

/// The order of these phases is the engine's contract with authors, and docs/reference/time.md states it. Each ends
/// by settling whatever it has set off, so that the next sees a world in which nothing is half done.
void runTick(Context& context, Time time, std::span<const Input> inputs) {
    WorldState& world = context.world;
    SP_ASSERT(time > world.tickTime && time <= nextEvent(world));
    world.tickTime = time;
    world.hasNewSurroundings = false;

    // 1. The processes that end since the last tick finish, each at its own microsecond.
    world.agenda.open(time);
    pollFlights(context);
    settle(context);
    if (time == world.startedAt)
        endFirstEntries(context);

    // Time reaches the tick itself, and whatever follows something that moves catches up.
    world.instant += world.now != time ? 1U : 0U;
    world.now = time;
    fitUnevenFrames(context);
    commitMovingValues(context);
    updateTexts(context);

    // 2. Input is delivered, and the object under the pointer is worked out.
    for (const Input& input : inputs)
        deliver(context, input);
    repeatHeldKeys(context);
    followPointer(context);
    settle(context);
    updateHover(context);

    // 3. Waiting processes and `when`s test their conditions.
    testConditions(context);

    if (context.budget.hasDoneMuchBulk())
        commitMovingValues(context); // those that were made to wait
    updateTexts(context);
    recordFrame(context);
}

void resumeAfterTick(Context& context) {
    WorldState& world = context.world;
    world.tickTime = world.startedAt;
    world.agenda.open(world.tickTime);
    settle(context);
    endFirstEntries(context);
    updateTexts(context);
    recordFrame(context);
}

Time nextWork(const WorldState& world) {
    return world.motion.isUnsettled() ? world.tickTime + tickLength : nextEvent(world);
}

Time nextEvent(const WorldState& world) {
    const bool mayLeavePointer = world.motion.isUnsettled() && world.controls.press.phase == Press::Phase::Dragging;
    const bool isBusy = world.isBeingSetUp() || mayLeavePointer || world.sceneChange || world.hasNewSurroundings ||
                        !world.waiters.due.empty() || !world.flights.polled().empty() ||
                        !world.bindings.moving.empty() || !world.captions.stale.empty() ||
                        !world.captions.moving.empty();
    if (isBusy)
        return world.tickTime + tickLength;
    Time due =
        std::min({world.agenda.earliest(), world.waiters.firstAlarm(), nextHoverChange(world), nextKeyRepeat(world)});
    world.looks.resizing().forEach(
        [&](ObjectId object) { due = std::min(due, nextFrameChange(world, object, world.now)); });
    return due >= never ? never : std::max(world.tickTime + tickLength, tickAtOrAfter(due));
}

} // namespace sp
