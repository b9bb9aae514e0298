#include "engine/sim/game.hpp"

#include "engine/base/text.hpp"

namespace sp {

Game::Game(std::shared_ptr<const Scene> scene, Seed seed, SceneFinder finder)
    : seed_(seed), finder_(std::move(finder)), world_(std::move(scene), {.luck = seed, .deal = seed}) {}

void Game::advance(Time time, std::span<const Input> script, Journal* journal) {
    const Time last = tickAtOrAfter(time);
    while (now() < last) {
        script = undelivered(script);
        const Time tick = nextStop(last, script);
        const auto end = std::ranges::find_if(script, [&](const Input& input) { return input.time > tick; });
        world_.tick(tick, {script.begin(), end}, journal);
        collectFaults();
        if (const std::optional<SceneChange> change = world_.takeSceneChange())
            changeScene(*change, journal);
    }
}

Time Game::nextWork(std::span<const Input> script) const {
    script = undelivered(script);
    return std::min(world_.nextWork(), script.empty() ? never : tickAtOrAfter(script.front().time));
}

/// Motion is a formula of time, so it can be leapt over. Only the poses of the tick before matter, to a frame between
/// the two and to what has passed through what.
Time Game::nextStop(Time last, std::span<const Input> script) const {
    const Time work = std::min(nextWork(script), last);
    if (work == last || !world_.state().motion.isUnsettled())
        return work;
    script = undelivered(script);
    const Time event =
        std::min({world_.nextEvent(), script.empty() ? never : tickAtOrAfter(script.front().time), last});
    return std::max(work, event - tickLength);
}

std::span<const Input> Game::undelivered(std::span<const Input> script) const {
    if (script.empty() || script.front().time > now())
        return script;
    return {std::ranges::upper_bound(script, now(), {}, &Input::time), script.end()};
}

std::size_t Game::bytes() const {
    std::size_t total = world_.state().bytes() + shared_.bytes();
    for (const World* earlier = world_.fadingWorld().get(); earlier != nullptr; earlier = earlier->fadingWorld().get())
        total += earlier->state().bytes();
    for (const auto& [scene, visited] : visited_) {
        for (const SavedObject& object : *visited.kept)
            total += object.bytes();
    }
    return total;
}

void Game::collectFaults() {
    if (world_.faults().size() > 0)
        faults_.merge(std::exchange(world_.faults(), {}));
}

void Game::changeScene(SceneChange change, Journal* journal) {
    const Loaded& next = finder_(change.link->file);
    if (!next.scene) {
        faults_.add(Severity::Error, world_.scene().sources.locate(change.link->line),
                    "the scene " + quote(change.link->file.name()) + " does not load, so this one plays on");
        faults_.merge(next.diagnostics);
        return;
    }
    if (change.restart) {
        shared_ = {};
        visited_.clear();
        seed_ = derive(seed_, "restart"); // a new game is dealt anew
    } else {
        shared_.remember(world_.state());
        Visited& left = visited_[world_.sharedScene()];
        left = {left.visits + 1, std::make_shared<const std::vector<SavedObject>>(saveKeptObjects(world_.state()))};
    }
    const Time time = now();
    WorldDefinition definition{seed_, seed_, time, world_.pointer(), shared_};
    if (const auto before = visited_.find(next.scene); before != visited_.end()) {
        definition.luck = derive(derive(seed_, "visit"), before->second.visits);
        definition.kept = *before->second.kept;
    }
    if (change.fade > 0)
        definition.fade = std::move(world_).intoFade(change.fade);
    world_ = World(next.scene, definition);
    if (journal != nullptr)
        journal->transitions.clear();
    world_.tick(time, {}, journal);
    collectFaults();
}

} // namespace sp
