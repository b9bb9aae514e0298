#pragma once

#include "engine/scene/loaded.hpp"
#include "engine/sim/world.hpp"

namespace sp {

/// A whole run: the scene being played, and what carries over from one scene to the next. It is a plain value, so a
/// copy is a saved moment.
class Game {
public:
    /// Nothing has happened until the first call of advance().
    Game(std::shared_ptr<const Scene> scene, Seed seed, SceneFinder finder);

    /// Plays on to the first tick at or after `time`, skipping ticks in which nothing would happen. `script` is the
    /// run's input in order of time; what is before now() is passed over.
    void advance(Time time, std::span<const Input> script = {}, Journal* journal = nullptr);

    [[nodiscard]] const World& world() const { return world_; }
    /// The time of the last tick.
    [[nodiscard]] Time now() const { return world_.now(); }
    /// The first tick at which anything will happen.
    [[nodiscard]] Time nextWork(std::span<const Input> script) const;
    /// The next tick that has to be run on the way to the tick `last`.
    [[nodiscard]] Time nextStop(Time last, std::span<const Input> script) const;
    /// About how much memory a copy takes.
    [[nodiscard]] std::size_t bytes() const;
    /// The errors and warnings met while playing.
    [[nodiscard]] const Diagnostics& faults() const { return faults_; }

private:
    /// What a scene that the run has left keeps for its next visit.
    struct Visited {
        std::uint64_t visits = 0;
        std::shared_ptr<const std::vector<SavedObject>> kept;
    };

    void collectFaults();
    void changeScene(SceneChange change, Journal* journal);
    [[nodiscard]] std::span<const Input> undelivered(std::span<const Input> script) const;

    Seed seed_;
    SceneFinder finder_;
    World world_;
    SharedValues shared_;
    std::map<std::shared_ptr<const Scene>, Visited> visited_;
    Diagnostics faults_;
};

} // namespace sp
