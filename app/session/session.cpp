#include "app/session/session.hpp"

#include "app/io/output.hpp"

#include <algorithm>
#include <utility>

namespace sp::app {
namespace {

/// The longest that the window goes unanswered while ticks are run.
constexpr std::chrono::milliseconds slice{40};

} // namespace

Session::Session(RunDefinition run, std::shared_ptr<load::Library> library, TimeSource now)
    : now_(std::move(now)), timeline_(std::move(run), std::move(library), now_),
      liveStore_(timeline_.run().profile.store) {
    playTo(0, Clock::time_point::max());
}

void Session::reload(std::shared_ptr<load::Library> library) {
    timeline_.reload(std::move(library));
    if (timeline_.game().now() != tickAtOrAfter(transport_.position()))
        seek(transport_.position());
}

void Session::update(Clock::duration elapsed, Time end) {
    if (transport_.seekTarget)
        continueSeek(*transport_.seekTarget);
    else if (!transport_.isPaused)
        playTo(std::min(transport_.timeAfter(elapsed), std::max(end, transport_.time)), now_() + slice);
    if (areReleasesDue())
        resumeLiveInput();
}

bool Session::areReleasesDue() const {
    return !missedReleases_.empty() && !transport_.seekTarget && !transport_.isPaused && !timeline_.isReplaying();
}

void Session::playTo(Time time, Clock::time_point deadline) {
    const Clock::time_point began = now_();
    const Time from = world().now();
    // The first tick is live too, unless there is input to replay.
    const Time replayed = from < 0 && !timeline_.isReplaying() ? from : timeline_.length();
    const bool hasArrived = (from >= replayed || timeline_.reach(std::min(time, replayed), deadline, &journal_)) &&
                            (tickAtOrAfter(time) <= std::max(replayed, from) || playLive(time, deadline));
    transport_.time = hasArrived ? time : world().now();
    recordProfile();
    if (world().now() > from) {
        const double ticks = static_cast<double>(world().now() - from) / tickLength;
        tickMilliseconds_ += (inMilliseconds(now_() - began) / ticks - tickMilliseconds_) / 8;
    }
}

bool Session::playLive(Time time, Clock::time_point deadline) {
    Store before = timeline_.game().store();
    // A lasting variable that has never been stored is news, even at its first value.
    std::erase_if(before.lasting.entries,
                  [&](const auto& entry) { return !liveStore_.lasting.entries.contains(entry.first); });
    const bool hasArrived = timeline_.reach(time, deadline, &journal_);
    const StoreChanges changes = StoreChanges::between(before, timeline_.game().store());
    changes.applyTo(liveStore_);
    storeChanges_.add(changes);
    return hasArrived;
}

void Session::autosave() {
    if (!timeline_.game().autosaves() || transport_.seekTarget || timeline_.length() > world().now())
        return;
    resumeLiveInput();
    add({.type = Input::Type::Autosave});
    playTo(world().now() + tickLength, Clock::time_point::max());
}

std::optional<Clock::duration> Session::timeUntilWork(Time time) const {
    if (transport_.seekTarget || areReleasesDue())
        return Clock::duration::zero();
    // A tick is run as soon as the shown time has passed the one before it.
    const Time work = timeline_.game().nextWork(timeline_.run().inputs);
    const Time due = std::min(time, work >= never ? never : work - tickLength + 1);
    if (transport_.isPaused || due >= never)
        return std::nullopt;
    return transport_.wallTimeUntil(due);
}

SoundUpdate Session::takeSounds() {
    takenCues_.clear();
    takenCues_.swap(journal_.cues);
    world().soundLevels(levels_);
    return {.cues = takenCues_,
            .loops = world().loops(),
            .levels = levels_,
            .isPaused = transport_.isPaused,
            .isInterrupted = std::exchange(isInterrupted_, false)};
}

void Session::input(const Input& input) {
    const bool isMove = input.type == Input::Type::Move;
    const bool isPlayingBack = transport_.seekTarget || timeline_.isReplaying();
    if (isRelease(input) && (isPlayingBack || (transport_.isPaused && !timeline_.isLive()))) {
        std::erase_if(missedReleases_, [&](const Input& earlier) { return isSameControl(earlier, input); });
        missedReleases_.push_back(input);
    } else if (!transport_.seekTarget && !(isMove && (transport_.isPaused || isPlayingBack))) {
        resumeLiveInput();
        // After a restart or a rewind, the run may never have had the press.
        if (!isRelease(input) || heldInRun_.holds(input))
            add(input);
    }
    heldByUser_.note(input);
}

void Session::resumeLiveInput() {
    if (timeline_.isLive() && missedReleases_.empty())
        return;
    const std::size_t undone = timeline_.takeOver();
    if (recorder_)
        tryRecording([&] { recorder_->undo(undone); });
    heldInRun_ = {};
    for (const Input& input : timeline_.run().inputs)
        heldInRun_.note(input);
    for (const Input& release : heldInRun_.releases()) {
        // A drag ends where the user let go of it, if that is known.
        const auto missed =
            std::ranges::find_if(missedReleases_, [&](const Input& input) { return isSameControl(input, release); });
        if (!heldByUser_.holds(release))
            add(missed != missedReleases_.end() ? *missed : release);
    }
    missedReleases_.clear();
}

void Session::add(const Input& input) {
    const Input& added = timeline_.add(input);
    heldInRun_.note(added);
    if (recorder_)
        tryRecording([&] { recorder_->add(added); });
}

void Session::step(int ticks) {
    transport_.isPaused = true;
    const Time target = std::max<Time>(tickAtOrAfter(transport_.position()) + ticks * tickLength, 0);
    if (ticks > 0 && !transport_.seekTarget)
        playTo(target, Clock::time_point::max());
    else
        seek(target);
    journal_.cues.clear();
}

/// The way there is silent, so that no burst of sound comes of it.
void Session::seek(Time time) {
    isInterrupted_ = true;
    journal_.cues.clear();
    continueSeek(time);
}

void Session::continueSeek(Time target) {
    const bool hasArrived = timeline_.reach(target, now_() + slice);
    transport_.time = hasArrived ? target : std::max<Time>(world().now(), 0);
    transport_.seekTarget = hasArrived ? std::nullopt : std::optional(target);
}

void Session::restart() {
    if (recorder_)
        tryRecording([&] { recorder_->startOver(timeline_.run().inputs.size()); });
    timeline_.restart(liveStore_);
    isInterrupted_ = true;
    journal_.cues.clear();
    transport_.seekTarget.reset();
    playTo(0, Clock::time_point::max());
}

void Session::record(const std::filesystem::path& path) {
    tryRecording([&] {
        const files::File target(path);
        for (const VisitedScenes::Visit& visit : timeline_.scenes().visits()) {
            if (std::ranges::count(visit.loaded->files, target.identity(), &files::File::identity) > 0)
                throw Failure("cannot write " + quotePath(path) + ": the scene uses that file");
        }
        recorder_ = std::make_unique<Recorder>(path, timeline_.run().seed, timeline_.run().inputs);
    });
    recordProfile();
}

/// Only once a scene of the run reads it, so that most recordings are no more than a seed and events.
void Session::recordProfile() {
    for (const VisitedScenes::Visit& visit : timeline_.scenes().visits()) {
        if (recorder_ && visit.loaded->scene)
            tryRecording([&] { recorder_->addWhatIsRead(*visit.loaded->scene, timeline_.run().profile); });
    }
}

void Session::tryRecording(const std::function<void()>& write) {
    try {
        write();
    } catch (const Failure& failure) {
        recordingFault_ =
            (recorder_ ? "the recording stops here: " : "nothing is recorded: ") + std::string(failure.what());
        recorder_.reset();
    }
}

std::optional<std::string> Session::takeRecordingFault() {
    return std::exchange(recordingFault_, std::nullopt);
}

} // namespace sp::app
