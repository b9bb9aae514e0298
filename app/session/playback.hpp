#pragma once

#include "app/session/mixer.hpp"
#include "app/session/recorder.hpp"
#include "app/session/timeline.hpp"
#include "engine/load/library.hpp"

namespace sp::app {

/// One scene file being played against the wall clock: the transport, the user's input and the sound.
class Playback {
public:
    /// `library` has loaded `file`.
    Playback(std::filesystem::path file, std::shared_ptr<load::Library> library, Seed seed, std::vector<Input> inputs);

    /// Carries on from the same moment with the files as they are in `library`, by replaying the input so far.
    void reload(std::shared_ptr<load::Library> library);
    void record(const std::filesystem::path& path);

    /// Lets wall time pass. It works for a bounded time, and drops whatever backlog is left.
    void update(Clock::duration elapsed, Time end = never);
    /// How much wall time can pass before the scene time `time`, or before the run has anything to do.
    [[nodiscard]] std::optional<Clock::duration> timeUntilWork(Time time) const;

    /// Pointer moves are ignored during a replay or a pause. Anything else takes over from a replay.
    void input(const Input& input);

    void setPaused(bool paused) { paused_ = paused; }
    /// Pauses, and moves by whole ticks.
    void step(int ticks);
    void seek(Time time);
    void restart();
    /// Doubles or halves.
    void changeSpeed(int doublings);
    void logTransitions(bool logs) { journal_.wantsTransitions = logs; }

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] const load::Library& library() const { return *library_; }
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    /// The one in file(), which the run may have left.
    [[nodiscard]] const Scene& firstScene() const { return *firstScene_; }
    [[nodiscard]] const World& world() const { return timeline_.game().world(); }
    [[nodiscard]] Seed seed() const { return seed_; }
    /// The scene time to show.
    [[nodiscard]] Time time() const { return time_; }
    [[nodiscard]] bool isPaused() const { return paused_; }
    [[nodiscard]] bool isRecording() const { return recorder_.has_value(); }
    [[nodiscard]] double speed() const { return speed_; }
    /// Where a rewind or a reload is still making its way to.
    [[nodiscard]] std::optional<Time> destination() const { return destination_; }
    /// The latest ones that were logged in this scene up to now, oldest first.
    [[nodiscard]] std::span<const Transition> transitions() const;
    [[nodiscard]] double tickMilliseconds() const { return tickMilliseconds_; }

private:
    [[nodiscard]] Timeline::Starter starter() const;
    void takeOver();
    void keepTransitions(Time since);
    void travel(Time destination);
    void playTo(Time time, Clock::time_point deadline);

    std::filesystem::path file_;
    std::shared_ptr<load::Library> library_;
    std::shared_ptr<const Scene> firstScene_;
    Seed seed_;
    Timeline timeline_;
    std::optional<Recorder> recorder_;
    Mixer mixer_;

    Time time_ = 0;
    std::optional<Time> destination_;
    bool paused_ = false;
    double speed_ = 1;
    Journal journal_;
    /// They outlast a rewind, so that scrubbing to and fro does not lose them.
    std::vector<Transition> transitions_;
    std::shared_ptr<const Scene> loggedScene_;
    double tickMilliseconds_ = 0;
};

} // namespace sp::app
