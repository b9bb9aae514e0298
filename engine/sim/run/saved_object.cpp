#include "engine/sim/run/saved_object.hpp"

namespace sp {
namespace {

/// Visits the addresses of the object's string variables.
template <class Visit>
void forEachString(const Scene& scene, ObjectId object, Visit visit) {
    forEachVariable(scene, object, [&](const Variable& variable, Range addresses) {
        for (const Index address : variable.type == expr::Type::String ? addresses : Range{})
            visit(address);
    });
}

SavedObject save(const WorldState& world, ObjectId object) {
    const Machine& machine = world.machines[object];
    const std::span<const Run> runs = world.machines.runs(object);
    SavedObject saved{object,
                      world.now,
                      world.localNow(object),
                      machine,
                      {runs.begin(), runs.end()},
                      world.motion.save(object, machine.curvedLists.size()),
                      world.looks.save(object)};
    const std::span<const double> numbers =
        world.variables.numbers({world.scene->objects[object].firstVariable, world.scene->kindOf(object).slots});
    saved.numbers.assign(numbers.begin(), numbers.end());
    forEachString(*world.scene, object,
                  [&](Index address) { saved.strings.push_back(world.variables.string(address)); });
    saved.loops = world.sounds.loopsOf(object);
    return saved;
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
    if (!one.strings.target.empty())
        bindings.strings(one.id) = one.strings;
    bindings.moving.set(one.id, binding.isRamping);
    bindings.invalidate(one.id, Change::Sudden); // what it follows may have changed meanwhile
}

} // namespace

std::size_t SavedObject::bytes() const {
    std::size_t total = sizeof *this + bytesOf(runs, motion.curves, numbers, strings, bindings, loops);
    for (const std::string& text : strings)
        total += text.size();
    return total;
}

std::vector<SavedObject> saveKeptObjects(const WorldState& world) {
    std::vector<SavedObject> kept;
    for (const ObjectId object : world.scene->objects.ids()) {
        if (world.scene->kindOf(object).keep)
            kept.push_back(save(world, object));
    }
    for (const BindingId id : world.bindings.ids()) {
        const Binding& binding = world.bindings[id];
        const ObjectId owner =
            binding.driver == Binding::Driver::Tween ? world.bindings.ramp(id).clock : binding.object;
        if (binding.driver == Binding::Driver::Nothing || owner == none || !world.scene->kindOf(owner).keep)
            continue;
        const Bindings::Strings* const strings = world.bindings.findStrings(id);
        std::ranges::lower_bound(kept, Index{owner}, {}, [](const SavedObject& saved) -> Index { return saved.object; })
            ->bindings.push_back(
                {id, binding, world.bindings.ramp(id), strings != nullptr ? *strings : Bindings::Strings{}});
    }
    return kept;
}

void restoreObject(Context& context, const SavedObject& saved) {
    WorldState& world = context.world;
    const ObjectId object = saved.object;
    Machine& machine = world.machines[object] = saved.machine;
    machine.steps = 0;
    std::ranges::copy(saved.runs, world.machines.runs(object).begin());
    // Its clock goes on from the same reading, so none of its times has to be changed. It starts once its speed is
    // known.
    world.clocks.set(object, world.now, saved.reading, 0);
    world.motion.restore(object, saved.motion);
    world.looks.restore(object, saved.look);
    if (saved.look.look.lettering != none)
        world.captions.stale.add(saved.look.look.lettering);
    if (machine.hasWhens)
        world.waiters.due.add(object);

    Index address = context.scene.objects[object].firstVariable;
    for (const double number : saved.numbers)
        world.variables.assign(address++, number);
    auto text = saved.strings.begin();
    forEachString(context.scene, object, [&](Index at) { world.variables.assign(at, *text++); });
    for (const SavedObject::SavedBinding& binding : saved.bindings)
        restoreBinding(world, saved, binding);
    for (const Cue& loop : saved.loops)
        world.sounds.startLoop(loop, object);
}

} // namespace sp
