#include "app/session/playback.hpp"

namespace sp::app {
namespace {

using std::chrono::microseconds;
using std::chrono::milliseconds;

/// The longest that the window goes unanswered while ticks are run.
constexpr milliseconds slice{40};
constexpr std::size_t transitionsKept = 500;

} // namespace

Playback::Playback(std::filesystem::path file, std::shared_ptr<load::Library> library, Seed seed,
                   std::vector<Input> inputs)
    : file_(std::move(file)), library_(std::move(library)), firstScene_(library_->load(file_).scene), seed_(seed),
      timeline_(starter(), std::move(inputs)) {
    timeline_.reach(0, Clock::time_point::max(), &journal_);
}

Timeline::Starter Playback::starter() const {
    return
        [scene = firstScene_, seed = seed_, finder = load::finderFor(library_)] { return Game(scene, seed, finder); };
}

void Playback::reload(std::shared_ptr<load::Library> library) {
    library_ = std::move(library);
    firstScene_ = library_->load(file_).scene;
    timeline_.replace(starter());
    loggedScene_.reset();
    mixer_.dropChangedLoops();
    seek(destination_.value_or(time_));
}

void Playback::record(const std::filesystem::path& path) {
    recorder_.emplace(path, seed_, timeline_.inputs());
}

void Playback::update(Clock::duration elapsed, Time end) {
    if (destination_) {
        travel(*destination_);
        if (destination_)
            return;
    } else if (!paused_) {
        const double passed = std::chrono::duration<double, std::milli>(elapsed).count() * speed_;
        playTo(std::min(time_ + fromMilliseconds(passed), std::max(end, time_)), Clock::now() + slice);
    }
    mixer_.setPaused(paused_);
    mixer_.update(journal_.cues, world().loops());
    journal_.cues.clear();
}

void Playback::playTo(Time time, Clock::time_point deadline) {
    const Clock::time_point began = Clock::now();
    const Time from = world().now();
    time_ = timeline_.reach(time, deadline, &journal_) ? time : world().now();
    if (world().now() > from) {
        const double ticks = static_cast<double>(world().now() - from) / tickLength;
        const double each = millisecondsSince(began) / ticks;
        tickMilliseconds_ += (each - tickMilliseconds_) / 8;
        keepTransitions(from);
    }
}

void Playback::keepTransitions(Time since) {
    if (std::exchange(loggedScene_, world().sharedScene()) != world().sharedScene())
        transitions_.clear();
    transitions_.erase(std::ranges::upper_bound(transitions_, since, {}, &Transition::time), transitions_.end());
    transitions_.insert(transitions_.end(), journal_.transitions.begin(), journal_.transitions.end());
    journal_.transitions.clear();
    if (transitions_.size() > transitionsKept)
        transitions_.erase(transitions_.begin(), transitions_.end() - transitionsKept);
}

std::span<const Transition> Playback::transitions() const {
    if (loggedScene_ != world().sharedScene())
        return {};
    return {transitions_.begin(), std::ranges::upper_bound(transitions_, world().now(), {}, &Transition::time)};
}

std::optional<Clock::duration> Playback::timeUntilWork(Time time) const {
    if (destination_)
        return Clock::duration::zero();
    std::optional<Clock::duration> wait;
    if (const std::optional<Clock::time_point> check = mixer_.nextCheck())
        wait = *check - Clock::now();
    // A tick is run as soon as the shown time has passed the one before it.
    const Time work = timeline_.game().nextWork(timeline_.inputs());
    const Time due = std::min(time, work >= never ? never : work - tickLength + 1);
    if (paused_ || due >= never)
        return wait;
    const Time ahead = std::clamp<Time>(due - time_, 0, 3'600'000 * millisecond);
    const microseconds until(static_cast<Time>(std::ceil(static_cast<double>(ahead) / speed_)));
    return std::min<Clock::duration>(until, wait.value_or(until));
}

void Playback::input(const Input& input) {
    if (destination_ || (input.type == Input::Type::Move && (paused_ || timeline_.isReplaying())))
        return;
    takeOver();
    const Input& added = timeline_.add(input);
    if (recorder_)
        recorder_->add(added);
}

void Playback::takeOver() {
    const std::size_t undone = timeline_.takeOver();
    if (recorder_)
        recorder_->undo(undone);
}

void Playback::step(int ticks) {
    paused_ = true;
    const Time target = std::max<Time>(tickAtOrAfter(destination_.value_or(time_)) + ticks * tickLength, 0);
    if (ticks > 0 && !destination_)
        playTo(target, Clock::time_point::max());
    else
        seek(target);
    journal_.cues.clear();
}

/// The way there is silent, so that no burst of sound comes of it.
void Playback::seek(Time time) {
    mixer_.hush();
    journal_.cues.clear();
    journal_.transitions.clear();
    travel(time);
}

void Playback::travel(Time destination) {
    const bool arrived = timeline_.reach(destination, Clock::now() + slice);
    time_ = arrived ? destination : world().now();
    destination_ = arrived ? std::nullopt : std::optional(destination);
}

void Playback::restart() {
    if (recorder_)
        recorder_->undo(timeline_.inputs().size());
    timeline_ = Timeline(starter(), {});
    mixer_.hush();
    destination_.reset();
    playTo(0, Clock::time_point::max());
}

void Playback::changeSpeed(int doublings) {
    speed_ = std::clamp(std::ldexp(speed_, doublings), 1.0 / 16, 16.0);
}

} // namespace sp::app
