#pragma once

#include "app/session/held_controls.hpp"
#include "app/session/recorder.hpp"
#include "app/session/store_changes.hpp"
#include "app/session/timeline.hpp"
#include "app/session/transport.hpp"

#include <string>

namespace sp::app {

/// One scene file being played against the wall clock, with the user's input.
class Session {
public:
    /// The run's file loads in `library`, here and in reload().
    Session(RunDefinition run, std::shared_ptr<load::Library> library, TimeSource now);

    /// Carries on from the same moment with the files as they are in `library`, by replaying the input so far.
    void reload(std::shared_ptr<load::Library> library);

    /// Lets wall time pass, up to the scene time `end`. It works for a bounded time, and drops any backlog that is
    /// left.
    void update(Clock::duration elapsed, Time end = never);
    /// How much wall time can pass before the scene time `time`, or before the run has anything to do.
    [[nodiscard]] std::optional<Clock::duration> timeUntilWork(Time time) const;
    /// What is to be heard, with the cues since the last call. It holds until the session is next used.
    SoundUpdate takeSounds();

    /// What live play has done to the store since the last call. A replay or a rewind does nothing to it.
    StoreChanges takeStoreChanges() { return std::exchange(storeChanges_, {}); }
    WindowRequests takeWindowRequests() { return std::exchange(journal_.window, {}); }
    /// For when the player closes or its page is hidden. It runs a tick if the scene has `autosave` and is played live.
    void autosave();

    /// What the user does now; its time is not read. A press takes over from a replay, but a move or a release does
    /// not. When live input resumes, whatever the run holds down and the user does not is released.
    void input(const Input& input);

    void setPaused(bool isPaused) { transport_.isPaused = isPaused; }
    /// Pauses, and moves by whole ticks.
    void step(int ticks);
    void seek(Time time);
    void restart();
    void changeSpeed(int doublings) { transport_.changeSpeed(doublings); }

    /// A fault, now or later, stops the recording and not the run.
    void record(const std::filesystem::path& path);
    [[nodiscard]] bool isRecording() const { return recorder_ != nullptr; }
    /// Why the recording has stopped, if it has since the last call.
    std::optional<std::string> takeRecordingFault();

    [[nodiscard]] const files::Path& file() const { return timeline_.run().file; }
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] const Transport& transport() const { return transport_; }
    [[nodiscard]] const World& world() const { return timeline_.game().world(); }
    /// The one in file(), which the run may have left.
    [[nodiscard]] const Scene& firstScene() const { return *timeline_.scenes().visits().front().loaded->scene; }
    /// A running average.
    [[nodiscard]] double tickMilliseconds() const { return tickMilliseconds_; }

private:
    void playTo(Time time, Clock::time_point deadline);
    bool playLive(Time time, Clock::time_point deadline);
    void recordProfile();
    void continueSeek(Time target);
    [[nodiscard]] bool areReleasesDue() const;
    void resumeLiveInput();
    void add(const Input& input);
    void tryRecording(const std::function<void()>& write);

    TimeSource now_;
    Timeline timeline_;
    Transport transport_;
    Journal journal_;
    std::vector<Cue> takenCues_;
    std::vector<SoundLevel> levels_;
    bool isInterrupted_ = false;
    double tickMilliseconds_ = 0;

    HeldControls heldByUser_;
    /// Up to date while the timeline is live.
    HeldControls heldInRun_;
    /// The releases that came while the run was taking no input.
    std::vector<Input> missedReleases_;

    /// With every change of live play, rewound or not. A restart begins from it.
    Store liveStore_;
    StoreChanges storeChanges_;

    std::unique_ptr<Recording> recorder_;
    std::optional<std::string> recordingFault_;
};

} // namespace sp::app
