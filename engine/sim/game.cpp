#include "engine/sim/game.hpp"

namespace sp {

Game::Game(std::shared_ptr<const Scene> scene, Seed seed, SceneFinder finder, Profile profile)
    : finder_(std::move(finder)), firstScene_(scene->identity), history_{seed}, store_(std::move(profile.store)),
      world_(std::move(scene), {.luck = seed,
                                .deal = seed,
                                .surroundings = {std::move(profile.locale), store_.filledSlots()},
                                .inherited = {.lasting = &store_.lasting}}) {}

void Game::advance(Time time, std::span<const Input> script, Journal* journal) {
    if (hasRequests_)
        carryOutRequests(journal);
    const Time last = tickAtOrAfter(time);
    while (now() < last) {
        script = undelivered(script);
        const Time next = nextStop(last, script);
        const auto end = std::ranges::find_if(script, [&](const Input& input) { return input.time > next; });
        tick(next, {script.begin(), end}, journal);
    }
}

void Game::tick(Time time, std::span<const Input> inputs, Journal* journal) {
    if (!releases_.empty()) {
        releases_.insert(releases_.end(), inputs.begin(), inputs.end());
        inputs = releases_;
    }
    world_.tick(time, inputs, journal);
    releases_.clear();
    collectFaults();
    const WorldState& state = world_.state();
    hasRequests_ = state.sceneChange || state.requests || state.surroundings.isJustLoaded || time >= autosaveAt_;
    if (hasRequests_)
        carryOutRequests(journal);
}

Time Game::nextDue(std::span<const Input> script) const {
    script = undelivered(script);
    return std::min(autosaveAt_, script.empty() ? never : tickAtOrAfter(script.front().time));
}

Time Game::nextWork(std::span<const Input> script) const {
    return std::min(world_.nextWork(), nextDue(script));
}

/// Motion is a formula of time, so it can be leapt over. Only the poses of the tick before matter, to a frame between
/// the two and to what has passed through what.
Time Game::nextStop(Time last, std::span<const Input> script) const {
    const Time work = std::min(nextWork(script), last);
    if (work == last || !world_.state().motion.isUnsettled())
        return work;
    return std::max(work, std::min({world_.nextEvent(), nextDue(script), last}) - tickLength);
}

std::span<const Input> Game::undelivered(std::span<const Input> script) const {
    if (script.empty() || script.front().time > now())
        return script;
    return {std::ranges::upper_bound(script, now(), {}, &Input::time), script.end()};
}

Store Game::store() const {
    Store store = store_;
    store.lasting.rememberLasting(world_.state());
    return store;
}

std::size_t Game::bytes() const {
    std::size_t total = world_.state().bytes() + history_.shared.bytes() + store_.lasting.bytes();
    for (const World* earlier = world_.fadingWorld().get(); earlier != nullptr; earlier = earlier->fadingWorld().get())
        total += earlier->state().bytes();
    for (const auto& [scene, visited] : history_.visited) {
        const auto* const kept = std::get_if<History::Kept>(visited.kept.get());
        for (const SavedObject& object : kept != nullptr ? std::span(kept->objects) : std::span<const SavedObject>())
            total += object.bytes();
    }
    for (const auto& [slot, saved] : store_.slots)
        total += saved->bytes();
    return total;
}

void Game::collectFaults() {
    if (world_.faults().size() > 0)
        faults_.merge(std::exchange(world_.faults(), {}));
}

} // namespace sp
