// The half of a game that works between ticks: it changes scene, saves and loads.
#include "engine/base/text.hpp"
#include "engine/sim/game.hpp"
#include "engine/sim/save/run.hpp"

namespace sp {
namespace {

constexpr Time autosaveInterval = 30'000 * millisecond;

/// Lets go where the pointer was when the game was saved, and then brings the pointer to where it is.
std::vector<Input> releasesFor(const SavedControls& saved, std::optional<Vec> pointer) {
    std::vector<Input> inputs;
    if (saved.press.object != none)
        inputs.push_back({.type = Input::Type::Release, .at = saved.pointer.value_or(Vec{})});
    for (const Key key : saved.keysDown)
        inputs.push_back({.type = Input::Type::KeyUp, .key = key});
    if (pointer && pointer != saved.pointer)
        inputs.push_back({.type = Input::Type::Move, .at = *pointer});
    return inputs;
}

} // namespace

void Game::carryOutRequests(Journal* journal) {
    takeRequests(journal);
    world_.setSurroundings(store_.filledSlots(), false);
    if (const std::optional<SceneChange> change = world_.state().sceneChange) {
        store_.lasting.rememberLasting(world_.state());
        if (!(change->link != nullptr ? changeScene(*change, journal) : load(*change)))
            world_.dropSceneChange();
        collectFaults();
        takeRequests(journal);
    }
    if (!world_.state().sceneChange)
        changeSlots();
    world_.setSurroundings(store_.filledSlots(), world_.state().surroundings.isJustLoaded);
    hasRequests_ = false;
}

void Game::takeRequests(Journal* journal) {
    const Requests requests = world_.takeRequests().value_or(Requests{});
    if (autosaves() && (now() >= autosaveAt_ || requests.autosaves || requests.window.quits)) {
        if (!world_.state().sceneChange) // else it would save the next scene, which may be the menu
            slotChanges_[world_.scene().autosave] = SlotChange::Save;
        if (now() >= autosaveAt_)
            autosaveAt_ = now() + autosaveInterval;
    }
    for (const auto& [slot, change] : requests.slots)
        slotChanges_[slot] = change;
    if (journal == nullptr)
        return;
    journal->window.quits |= requests.window.quits;
    if (requests.window.fullscreen)
        journal->window.request(*requests.window.fullscreen);
}

void Game::changeSlots() {
    std::shared_ptr<const SavedGame> saved;
    for (const auto& [slot, change] : std::exchange(slotChanges_, {})) {
        if (change == SlotChange::Erase) {
            store_.slots.erase(slot);
            continue;
        }
        if (!saved) {
            const auto world = std::make_shared<WorldState>(world_.state());
            world->fade = {};
            saved = std::make_shared<const SavedGame>(
                [history = history_, world, scene = nameOf(world_.scene())] {
                    return save::writeRun(history, *world, scene);
                },
                world->bytes());
        }
        store_.slots[slot] = saved;
        store_.damaged.reset(slot);
    }
}

bool Game::changeScene(const SceneChange& change, Journal* journal) {
    std::shared_ptr<const Scene> next = findScene(change.link->file, change.line);
    if (!next)
        return false;
    if (change.restart) {
        history_ = {derive(history_.seed, "restart")}; // a new game is dealt anew
    } else {
        history_.shared.remember(world_.state());
        History::Visited& left = history_.visited[nameOf(world_.scene())];
        left = {left.visits + 1, std::make_shared<const History::KeptOrText>(History::Kept{
                                     world_.sharedScene(), saveObjects(world_.state(), Saving::KeptObjects)})};
    }
    const Time time = now();
    std::vector<SavedObject> spare;
    const std::span<const SavedObject> kept = keptObjectsOf(*next, spare);
    replaceWorld(std::move(next), {.objects = kept}, world_.pointer(), change.fade);
    if (autosaves())
        autosaveAt_ = time;
    world_.tick(time, {}, journal);
    return true;
}

bool Game::load(const SceneChange& change) {
    const auto found = store_.slots.find(change.slot);
    SP_ASSERT(found != store_.slots.end());
    try {
        save::LoadedRun run = save::readRun(found->second->text(), now(), [&](const std::string& name) {
            return findScene(firstScene_.folder() / name, change.line);
        });
        if (!run.scene)
            return false;
        history_ = std::move(run.history);
        releases_ = releasesFor(run.controls, world_.pointer());
        replaceWorld(run.scene, {.objects = run.objects, .controls = &run.controls}, run.controls.pointer, change.fade);
        world_.setSurroundings(store_.filledSlots(), true);
        return true;
    } catch (const SaveError& error) {
        faults_.add(Severity::Warning, world_.scene().sources.locate(change.line),
                    "the game in slot " + std::to_string(change.slot) + " is not loaded: " + error.what());
        store_.slots.erase(found);
        store_.damaged.set(change.slot);
        return false;
    }
}

std::shared_ptr<const Scene> Game::findScene(const files::Path& file, Line request) {
    const Loaded& found = finder_(file);
    if (!found.scene) {
        faults_.add(Severity::Error, world_.scene().sources.locate(request),
                    "the scene " + quote(file.name()) + " does not load, so this one plays on");
        faults_.merge(found.diagnostics);
    }
    return found.scene;
}

std::span<const SavedObject> Game::keptObjectsOf(const Scene& scene, std::vector<SavedObject>& spare) {
    const auto visited = history_.visited.find(nameOf(scene));
    if (visited == history_.visited.end())
        return {};
    if (const auto* const kept = std::get_if<History::Kept>(visited->second.kept.get())) {
        SP_ASSERT(kept->scene.get() == &scene);
        return kept->objects;
    }
    try {
        spare = save::readKept(std::get<std::string>(*visited->second.kept), scene, now());
    } catch (const SaveError& error) {
        faults_.add(Severity::Warning, scene.file,
                    std::string("its kept objects start afresh, for want of the saved game: ") + error.what());
    }
    return spare;
}

void Game::replaceWorld(std::shared_ptr<const Scene> scene, Inheritance inherited, std::optional<Vec> pointer,
                        Time fade) {
    inherited.shared = &history_.shared;
    inherited.lasting = &store_.lasting;
    const Seed seed = history_.seed;
    WorldDefinition definition{seed, seed, now(), pointer, world_.state().surroundings, inherited};
    if (const auto before = history_.visited.find(nameOf(*scene)); before != history_.visited.end())
        definition.luck = derive(derive(seed, "visit"), before->second.visits);
    // In the first scene it would overwrite the save before that could be loaded.
    autosaveAt_ = scene->autosave != none && scene->identity != firstScene_ ? now() + autosaveInterval : never;
    if (fade > 0)
        definition.fade = std::move(world_).intoFade(fade);
    world_ = World(std::move(scene), definition);
}

std::string Game::nameOf(const Scene& scene) const {
    return scene.identity.relativeTo(firstScene_.folder()).text();
}

} // namespace sp
