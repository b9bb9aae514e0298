#include "engine/sim/run/saved_object.hpp"

namespace sp {
namespace {

SavedObject saveObject(const WorldState& world, ObjectId object) {
    const Machine& machine = world.machines[object];
    const std::span<const Playhead> playheads = world.machines.playheads(object);
    const std::span<const double> hidden = world.variables.numbers(hiddenAddresses(*world.scene, object));
    SavedObject saved{.object = object,
                      .savedAt = world.now,
                      .reading = world.localNow(object),
                      .clock = world.clocks.setting(object),
                      .machine = machine,
                      .playheads = {playheads.begin(), playheads.end()},
                      .motion = world.motion.save(object, machine.curvedLists.size()),
                      .look = world.looks.save(object),
                      .hidden = {hidden.begin(), hidden.end()},
                      .loops = world.sounds.loopsOf(object)};
    forEachVariable(*world.scene, object, [&](const Variable& variable, Range addresses) {
        saved.variables.push_back(itemsOf(world, variable, addresses));
    });
    return saved;
}

/// The clock goes on from the same reading, so none of the object's times has to be changed.
Motion::Pace restoreClock(WorldState& world, const SavedObject& saved, Saving which) {
    if (which == Saving::KeptObjects) {
        world.clocks.set(saved.object, world.now, saved.reading, 0); // it starts once its speed is known
        return Motion::Pace::Stopped;
    }
    SP_ASSERT(saved.savedAt == world.now);
    if (!saved.clock)
        return Motion::Pace::Scene;
    world.clocks.set(saved.object, saved.clock->since, saved.clock->readingThen, saved.clock->rate);
    world.clocks.pin(saved.object, world.now, saved.reading);
    return saved.clock->rate > 0 ? Motion::Pace::Own : Motion::Pace::Stopped;
}

void restoreBinding(WorldState& world, const SavedObject& saved, const SavedObject::SavedBinding& one) {
    Bindings& bindings = world.bindings;
    bindings.setDriver(one.id, one.binding.driver, one.binding.target);
    Binding& binding = bindings[one.id];
    binding.live = one.binding.live;
    binding.hasCommitted = one.binding.hasCommitted;
    binding.hasWarned = one.binding.hasWarned;
    binding.isEased = one.binding.isEased;
    binding.isRamping = one.binding.isRamping;
    bindings.ramp(one.id) = one.ramp;
    if (one.ramp.clock == none)
        bindings.ramp(one.id).start += world.now - saved.savedAt;
    if (!one.text.empty())
        bindings.strings(one.id) = {one.text, one.text};
    bindings.moving.set(one.id, binding.isRamping);
    bindings.invalidate(one.id, Change::Sudden); // what it follows may have changed meanwhile
}

} // namespace

std::size_t SavedObject::bytes() const {
    std::size_t total = sizeof *this + bytesOf(playheads, motion.curves, variables, hidden, bindings, loops);
    for (const Items& items : variables)
        total += bytesOfItems(items);
    return total;
}

Range hiddenAddresses(const Scene& scene, ObjectId object) {
    const Kind& kind = scene.kindOf(object);
    const Index own = kind.variables.count == 0 ? 0 : kind.variables.of(scene.variables).back().slots.end();
    return {scene.objects[object].firstVariable + own, kind.slots - own};
}

std::vector<SavedObject> saveObjects(const WorldState& world, Saving which) {
    const auto isSaved = [&](ObjectId object) {
        return which == Saving::AllObjects || world.scene->kindOf(object).keep;
    };
    std::vector<SavedObject> all;
    for (const ObjectId object : world.scene->objects.ids()) {
        if (isSaved(object))
            all.push_back(saveObject(world, object));
    }
    for (const BindingId id : world.bindings.ids()) {
        const Binding& binding = world.bindings[id];
        const ObjectId owner =
            binding.driver == Binding::Driver::Tween ? world.bindings.ramp(id).clock : binding.object;
        if (binding.driver == Binding::Driver::Nothing || owner == none || !isSaved(owner))
            continue;
        const Bindings::Strings* const strings = world.bindings.findStrings(id);
        std::ranges::lower_bound(all, Index{owner}, {}, [](const SavedObject& saved) -> Index {
            return saved.object;
        })->bindings.push_back({id, binding, world.bindings.ramp(id), strings != nullptr ? strings->target : ""});
    }
    return all;
}

void restoreObject(Context& context, const SavedObject& saved, Saving which) {
    WorldState& world = context.world;
    const ObjectId object = saved.object;
    Machine& machine = world.machines[object] = saved.machine;
    machine.steps = 0;
    std::ranges::copy(saved.playheads, world.machines.playheads(object).begin());
    world.motion.restore(object, saved.motion, restoreClock(world, saved, which));
    world.looks.restore(object, saved.look);
    if (const Index caption = world.looks[object].lettering; caption != none)
        world.captions.stale.add(caption);
    if (machine.hasWhens || !machine.waiting.empty())
        world.waiters.due.add(object);
    if (machine.running.has(Tag::Phys) && which == Saving::AllObjects)
        world.flights.disturb(object);

    Index address = hiddenAddresses(context.scene, object).first;
    for (const double number : saved.hidden)
        world.variables.assign(address++, number);
    for (const SavedObject::SavedBinding& binding : saved.bindings)
        restoreBinding(world, saved, binding);
    for (const Cue& loop : saved.loops)
        world.sounds.startLoop(loop, object);
}

} // namespace sp
