#pragma once

#include "app/window/mixer.hpp"
#include "app/window/recorder.hpp"
#include "app/window/timeline.hpp"
#include "engine/load/library.hpp"

#include <deque>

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
    [[nodiscard]] const World& world() const { return timeline_.game().world(); }
    [[nodiscard]] Seed seed() const { return seed_; }
    /// The scene time to show.
    [[nodiscard]] Time time() const { return time_; }
    [[nodiscard]] bool isPaused() const { return paused_; }
    [[nodiscard]] double speed() const { return speed_; }
    /// Where a rewind or a reload is still making its way to.
    [[nodiscard]] std::optional<Time> destination() const { return destination_; }
    /// The latest ones in this scene, oldest first, while they are being logged.
    [[nodiscard]] const std::deque<Transition>& transitions() const { return transitions_; }
    [[nodiscard]] double tickMilliseconds() const { return tickMilliseconds_; }

private:
    [[nodiscard]] Timeline newTimeline(std::vector<Input> inputs) const;
    void takeOver();
    void travel(Time destination);
    void playTo(Time time, Clock::time_point deadline);

    std::filesystem::path file_;
    std::shared_ptr<load::Library> library_;
    Seed seed_;
    Timeline timeline_;
    std::optional<Recorder> recorder_;
    Mixer mixer_;

    Time time_ = 0;
    std::optional<Time> destination_;
    bool paused_ = false;
    double speed_ = 1;
    Journal journal_;
    std::deque<Transition> transitions_;
    double tickMilliseconds_ = 0;
};

} // namespace sp::app
