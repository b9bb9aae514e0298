#include "engine/sim/state/world_state.hpp"

namespace sp {

WorldState::WorldState(std::shared_ptr<const Scene> played, Seed luck, Seed deal, Time start,
                       std::optional<Vec> pointer)
    : scene(std::move(played)), startedAt(start), tickTime(start - tickLength), now(start), lastVisibleChange(start),
      machines(*scene, luck, start), clocks(machines.size()), agenda(machines.size()), motion(*scene), looks(*scene),
      captions(*scene), variables(*scene), bindings(*scene), drawOrder(*scene),
      controls(machines.size(), pointer, start), waiters(machines.size()), flights(machines.size()),
      sceneRandom(derive(luck, "scene")), shuffleSeed(derive(deal, "shuffle")), hanging(machines.size()) {}

ChangeLog& WorldState::changesOf(Part part) {
    switch (part) {
    case Part::Motion: return motion.changes;
    case Part::Looks: return looks.changes;
    case Part::Machines: return machines.changes;
    case Part::Variables: return variables.changes;
    case Part::Controls: return controls.changes;
    case Part::Bindings: break;
    }
    return bindings.changes;
}

/// Bindings come last, as invalidating one adds it to their log. That walks a chain of any length without recursion.
void WorldState::invalidateWatchers() {
    for (const Part part :
         {Part::Motion, Part::Looks, Part::Machines, Part::Variables, Part::Controls, Part::Bindings}) {
        changesOf(part).drain([&](Index item, Change change) {
            dependencies.forEachWatcher({part, item}, [&](Watcher watcher) { return invalidate(watcher, change); });
        });
    }
}

bool WorldState::invalidate(Watcher watcher, Change change) {
    const auto addTo = [](auto& set, auto key) {
        const bool isNew = !set.has(key);
        set.add(key);
        return isNew;
    };
    switch (watcher.sort()) {
    case WatcherSort::Conditions: return addTo(waiters.due, ObjectId(watcher.index()));
    case WatcherSort::Flight: return flights.disturb(ObjectId(watcher.index()));
    case WatcherSort::Caption: return addTo(captions.stale, watcher.index());
    case WatcherSort::Binding: break;
    }
    return bindings.invalidate(BindingId(watcher.index()), change);
}

std::size_t WorldState::bytes() const {
    constexpr std::size_t setsAndLogsPerObject = 4;
    return sizeof *this + machines.bytes() + clocks.bytes() + agenda.bytes() + motion.bytes() + looks.bytes() +
           captions.bytes() + variables.bytes() + bindings.bytes() + drawOrder.bytes() + dependencies.bytes() +
           waiters.bytes() + flights.bytes() + bytesOf(entries) + setsAndLogsPerObject * machines.size();
}

} // namespace sp
