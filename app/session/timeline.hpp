#pragma once

#include "app/session/clock.hpp"
#include "app/session/saved_moments.hpp"
#include "app/session/visited_scenes.hpp"

namespace sp::app {

/// Sees each tick of a run once, however often a rewind plays it.
class RunWitness : public Witness {
public:
    /// What came later will not happen after all.
    virtual void forgetAfter(Time time) = 0;
    /// What came later is to be seen again, with the same input, as the scenes have been edited.
    virtual void replayAfter(Time time) = 0;
};

/// Only an author rewinds or reloads. Any other run forgets its past, so that it can go on for months.
enum class Past : std::uint8_t { Kept, Forgotten };

/// What fixes a run.
struct RunDefinition {
    files::Path file;
    Seed seed = 1;
    std::vector<Input> inputs{};
    Profile profile{};
    /// May be null.
    std::shared_ptr<RunWitness> witness{};
    Past past = Past::Kept;
};

/// Thrown by a file source that has yet to fetch the scene that is asked for. It is no std::exception, so that no
/// loader takes it for a fault of the file.
struct SceneOnItsWay {};

/// A run in which any moment can be reached: its input, and some saved moments to replay from.
class Timeline {
public:
    /// The run's file loads in `library`, here and in reload().
    Timeline(RunDefinition run, std::shared_ptr<load::Library> library, TimeSource now,
             SavedMoments saved = SavedMoments());

    /// Takes its scenes from another library, keeping the input and the length of the run. The game goes back to the
    /// latest saved moment that no changed scene has had a part in.
    void reload(std::shared_ptr<load::Library> library);
    /// Goes back to the start, with no input and with this store.
    void restart(Store store);

    /// Moves towards the first tick at or after `time`, forwards or backwards. False if `deadline` came first, or
    /// if the run has to wait for a scene that is on its way.
    bool reach(Time time, Clock::time_point deadline, Journal* journal = nullptr);

    /// Whether takeOver() has been called since the game last went back.
    [[nodiscard]] bool isLive() const { return isLive_; }
    /// Whether input from a file, or from before a rewind, is still to come.
    [[nodiscard]] bool isReplaying() const {
        return !isLive_ && !run_.inputs.empty() && run_.inputs.back().time > game_.now();
    }
    /// Drops that input, and with it the future that was. Returns how many events that is.
    std::size_t takeOver();
    /// Adds an event for the next tick, after takeOver().
    const Input& add(Input input);

    [[nodiscard]] const RunDefinition& run() const { return run_; }
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const VisitedScenes& scenes() const { return *scenes_; }
    [[nodiscard]] const SavedMoments& saved() const { return saved_; }
    /// Up to the latest moment that has been reached, or that there is input for. What lies beyond is live play.
    [[nodiscard]] Time length() const {
        return std::max(furthest_, isReplaying() ? tickAtOrAfter(run_.inputs.back().time) : 0);
    }

private:
    [[nodiscard]] Game newGame() const;
    void goBackTo(Time time);
    void advanceTo(Time tick, Journal* journal);

    RunDefinition run_;
    TimeSource now_;
    /// Shared with every copy of the game, so that a saved moment finds its next scenes in the latest library.
    std::shared_ptr<VisitedScenes> scenes_;
    Game game_;
    SavedMoments saved_;
    bool isLive_ = false;
    Time furthest_ = 0;
    /// The last tick that the witness has seen.
    Time witnessed_ = -tickLength;
    Clock::duration unsavedWork_{};
};

} // namespace sp::app
