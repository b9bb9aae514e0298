#include "engine/sim/world.hpp"

#include "engine/sim/run/explain.hpp"
#include "engine/sim/run/tick.hpp"

namespace sp {

World::World(std::shared_ptr<const Scene> scene, const WorldDefinition& definition)
    : WorldView({std::move(scene), definition.luck, definition.deal, definition.time, definition.pointer}) {
    state_.fade = definition.fade;
    state_.surroundings = definition.surroundings;
    Context context(state_, scratch_, nullptr);
    setUp(context, definition.inherited);
}

void World::tick(Time time, std::span<const Input> inputs, Journal* journal) {
    Context context(state_, scratch_, journal);
    runTick(context, time, inputs);
}

std::optional<std::string> World::whyNot(std::string_view question) {
    const auto found = scene().questions.find(question);
    SP_ASSERT(found != scene().questions.end());
    Context context(state_, scratch_, nullptr);
    return sp::whyNot(context, found->second);
}

void World::setSurroundings(const SlotSet& filledSlots, bool isJustLoaded) {
    Surroundings& surroundings = state_.surroundings;
    if (surroundings.filledSlots == filledSlots && surroundings.isJustLoaded == isJustLoaded)
        return;
    surroundings.filledSlots = filledSlots;
    surroundings.isJustLoaded = isJustLoaded;
    state_.controls.changes.note(Controls::surroundingsItem);
    state_.hasNewSurroundings = true;
}

Fade World::intoFade(Time length) && {
    // A scene that is left while it fades in shows those before it too. Only so many are held on to.
    constexpr int mostFadesAtOnce = 4;
    int fades = 1;
    for (const World* earlier = state_.fade.from.get(); earlier != nullptr; earlier = earlier->state_.fade.from.get())
        ++fades;
    if (fades > mostFadesAtOnce || fadeLeft(now()) == 0)
        state_.fade = {};
    return {std::make_shared<const World>(std::move(*this)), length};
}

Time World::nextWork() const {
    return sp::nextWork(state_);
}

Time World::nextEvent() const {
    return sp::nextEvent(state_);
}

} // namespace sp
