#include "engine/sim/state/machines.hpp"

namespace sp {

Machines::Machines(const Scene& scene, Seed seed, Time now) : machines_(scene.objects.size()) {
    Index playheads = 0;
    for (const ObjectId object : scene.objects.ids()) {
        const Kind& kind = scene.kindOf(object);
        Machine& machine = machines_[object];
        machine.entered = now;
        machine.random = RandomStream(derive(seed, scene.objects[object].salt));
        machine.state = kind.start;
        machine.stateName = kind.start == none ? 0 : scene.states[kind.start].name;
        machine.firstPlayhead = playheads;
        machine.lists = kind.lists & (processTags | inputTags);
        machine.hasWhens = kind.lists.has(Tag::When);
        for (const Tag list : kind.curvedLists)
            machine.curvedLists.add(list);
        playheads += machine.lists.size();
    }
    playheads_.resize(playheads);
}

} // namespace sp
