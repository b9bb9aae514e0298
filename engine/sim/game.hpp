#pragma once

#include "engine/scene/loaded.hpp"
#include "engine/sim/save/history.hpp"
#include "engine/sim/save/store.hpp"
#include "engine/sim/world.hpp"

namespace sp {

/// A whole run: the scene being played, and what carries over from one scene to the next. It is a plain value, so a
/// copy is a saved moment.
class Game {
public:
    /// Nothing has happened until the first call of advance().
    Game(std::shared_ptr<const Scene> scene, Seed seed, SceneFinder finder, Profile profile = {});

    /// Plays on to the first tick at or after `time`, skipping ticks in which nothing would happen. `script` is the
    /// run's input in order of time; what is before now() is passed over. The finder may throw while a scene is still
    /// on its way; the next call then carries on from there.
    void advance(Time time, std::span<const Input> script = {}, Journal* journal = nullptr);

    [[nodiscard]] const World& world() const { return world_; }
    /// The time of the last tick.
    [[nodiscard]] Time now() const { return world_.now(); }
    /// The first tick at which anything will happen.
    [[nodiscard]] Time nextWork(std::span<const Input> script) const;
    /// The next tick that has to be run on the way to the tick `last`.
    [[nodiscard]] Time nextStop(Time last, std::span<const Input> script) const;
    /// See World::whyNot().
    std::optional<std::string> whyNot(std::string_view question) { return world_.whyNot(question); }
    /// The saved games and the lasting variables as the run has them now.
    [[nodiscard]] Store store() const;
    /// Whether an Input::Type::Autosave would save anything.
    [[nodiscard]] bool autosaves() const { return autosaveAt_ < never; }
    /// About how much memory a copy takes.
    [[nodiscard]] std::size_t bytes() const;
    /// The errors and warnings met while playing.
    [[nodiscard]] const Diagnostics& faults() const { return faults_; }

private:
    // game.cpp
    void tick(Time time, std::span<const Input> inputs, Journal* journal);
    void collectFaults();
    [[nodiscard]] std::span<const Input> undelivered(std::span<const Input> script) const;
    /// The next tick at which the game itself has something to deliver or to do.
    [[nodiscard]] Time nextDue(std::span<const Input> script) const;

    // game_requests.cpp
    void carryOutRequests(Journal* journal);
    void takeRequests(Journal* journal);
    void changeSlots();
    // These two are false if the scene plays on.
    bool changeScene(const SceneChange& change, Journal* journal);
    bool load(const SceneChange& change);
    /// Null, and reported, if it does not load.
    std::shared_ptr<const Scene> findScene(const files::Path& file, Line request);
    std::span<const SavedObject> keptObjectsOf(const Scene& scene, std::vector<SavedObject>& spare);
    void replaceWorld(std::shared_ptr<const Scene> scene, Inheritance inherited, std::optional<Vec> pointer, Time fade);
    [[nodiscard]] std::string nameOf(const Scene& scene) const;

    SceneFinder finder_;
    /// The identity of the scene that the run began in.
    files::Path firstScene_;
    History history_;
    /// Its lasting variables are brought up to date only when the world is left.
    Store store_;
    World world_;
    /// What waits for a change of scene that a new scene has asked for at once.
    std::map<Index, SlotChange> slotChanges_;
    Time autosaveAt_ = never;
    /// The last tick has left something to do that has not been done yet.
    bool hasRequests_ = false;
    /// For the first tick after a load: they end what was held down when the game was saved.
    std::vector<Input> releases_;
    Diagnostics faults_;
};

} // namespace sp
