#include "engine/sim/world.hpp"

#include "engine/sim/run/setup.hpp"
#include "engine/sim/run/tick.hpp"

namespace sp {

World::World(std::shared_ptr<const Scene> scene, const WorldDefinition& definition)
    : WorldView({std::move(scene), definition.luck, definition.deal, definition.time, definition.pointer}) {
    Context context(state_, scratch_, nullptr);
    setUp(context, definition.shared, definition.kept);
}

void World::tick(Time time, std::span<const Input> inputs, Journal* journal) {
    Context context(state_, scratch_, journal);
    runTick(context, time, inputs);
}

Time World::nextWork() const {
    return nextTick(state_);
}

} // namespace sp
