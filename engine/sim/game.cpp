#include "engine/sim/game.hpp"

#include "engine/base/text.hpp"

namespace sp {

Game::Game(std::shared_ptr<const Scene> scene, Seed seed, SceneFinder finder)
    : seed_(seed), finder_(std::move(finder)), world_(std::move(scene), {.seed = seed}) {}

void Game::advance(Time time, std::span<const Input> script, Journal* journal) {
    const Time last = tickAtOrAfter(time);
    while (now() < last) {
        script = undelivered(script);
        const Time tick = std::min(nextWork(script), last);
        const auto end = std::ranges::find_if(script, [&](const Input& input) { return input.time > tick; });
        world_.tick(tick, {script.begin(), end}, journal);
        collectFaults();
        if (const std::optional<Departure> departure = world_.takeDeparture())
            depart(*departure, journal);
    }
}

Time Game::nextWork(std::span<const Input> script) const {
    script = undelivered(script);
    return std::min(world_.nextWork(), script.empty() ? never : tickAtOrAfter(script.front().time));
}

std::span<const Input> Game::undelivered(std::span<const Input> script) const {
    if (script.empty() || script.front().time > now())
        return script;
    return {std::ranges::upper_bound(script, now(), {}, &Input::time), script.end()};
}

void Game::collectFaults() {
    if (world_.faults().size() > 0)
        faults_.merge(std::exchange(world_.faults(), {}));
}

void Game::depart(Departure departure, Journal* journal) {
    const Loaded& next = finder_(departure.link->file);
    if (!next.scene) {
        faults_.add(Severity::Error, world_.scene().sources.locate(departure.link->line),
                    "the scene " + quote(departure.link->file.name()) + " does not load, so this one plays on");
        faults_.merge(next.diagnostics);
        return;
    }
    if (departure.restart) {
        variables_.clear();
        keepsakes_.clear();
        seed_ = derive(seed_, "restart"); // a new game is dealt anew
    } else {
        const Scene& scene = world_.scene();
        const double* value = world_.variables(none).data();
        for (const Variable& variable : scene.kinds[Scene::sharedKind].variables.of(scene.variables))
            variables_[variable.name] = *value++;
        keepsakes_[world_.sharedScene()] = world_.keepsakes();
    }
    const Time time = now();
    world_ = World(next.scene, {seed_, time, variables_, keepsakes_[next.scene], world_.pointer()});
    if (journal != nullptr)
        journal->transitions.clear();
    world_.tick(time, {}, journal);
    collectFaults();
}

} // namespace sp
