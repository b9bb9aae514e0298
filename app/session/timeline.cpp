#include "app/session/timeline.hpp"

#include <utility>

namespace sp::app {
namespace {

/// About ten copies' worth, so that a large scene in which little happens does not spend its time being saved.
Clock::duration workWorthSaving(const Scene& scene) {
    return std::chrono::microseconds(4 * scene.objects.size());
}

} // namespace

Timeline::Timeline(RunDefinition run, std::shared_ptr<load::Library> library, TimeSource now, SavedMoments saved)
    : run_(std::move(run)), now_(std::move(now)), scenes_(std::make_shared<VisitedScenes>(std::move(library))),
      game_(newGame()), saved_(std::move(saved)) {}

Game Timeline::newGame() const {
    return {scenes_->visit(run_.file).scene, run_.seed,
            [scenes = scenes_](const files::Path& file) -> const Loaded& { return scenes->visit(file); }, run_.profile};
}

void Timeline::goBackTo(Time time) {
    SP_ASSERT(run_.past == Past::Kept);
    const Game* const nearest = saved_.nearest(time);
    game_ = nearest != nullptr ? Game(*nearest) : newGame();
    isLive_ = false;
}

void Timeline::reload(std::shared_ptr<load::Library> library) {
    const std::size_t before = scenes_->visits().size();
    scenes_->switchTo(std::move(library));
    if (const std::size_t unchanged = scenes_->visits().size(); unchanged < before) {
        saved_.dropBeyondVisits(unchanged);
        goBackTo(game_.now());
        witnessed_ = game_.now();
        if (run_.witness)
            run_.witness->replayAfter(witnessed_);
    }
}

void Timeline::restart(Store store) {
    if (run_.witness)
        run_.witness->forgetAfter(-tickLength);
    *this = Timeline({run_.file, run_.seed, {}, {run_.profile.locale, std::move(store)}, run_.witness, run_.past},
                     scenes_->library(), now_);
}

bool Timeline::reach(Time time, Clock::time_point deadline, Journal* journal) {
    const Time target = tickAtOrAfter(time);
    const Game* const nearest = saved_.nearest(target);
    // Without a journal nobody is listening, so a leap ahead to a saved moment misses nothing.
    if (target < game_.now() || (journal == nullptr && nearest != nullptr && nearest->now() > game_.now()))
        goBackTo(target);
    for (Clock::time_point last = now_(); game_.now() < target;) {
        try {
            advanceTo(game_.nextStop(target, run_.inputs), journal);
        } catch (const SceneOnItsWay&) {
            furthest_ = std::max(furthest_, game_.now());
            return false;
        }
        furthest_ = std::max(furthest_, game_.now());
        const Clock::time_point now = now_();
        unsavedWork_ += now - std::exchange(last, now);
        if (run_.past == Past::Kept && saved_.isDue(game_) && unsavedWork_ >= workWorthSaving(game_.world().scene())) {
            saved_.save(game_, scenes_->visits().size());
            unsavedWork_ = {};
        }
        if (now >= deadline)
            break;
    }
    return game_.now() == target;
}

void Timeline::advanceTo(Time tick, Journal* journal) {
    Journal unheard;
    Journal& used = journal != nullptr ? *journal : unheard;
    used.witness = tick > witnessed_ ? run_.witness.get() : nullptr;
    game_.advance(tick, run_.inputs, &used);
    witnessed_ = std::max(witnessed_, tick);
}

std::size_t Timeline::takeOver() {
    if (std::exchange(isLive_, true))
        return 0;
    furthest_ = witnessed_ = game_.now();
    if (run_.witness)
        run_.witness->forgetAfter(furthest_);
    saved_.dropAfter(furthest_);
    return std::erase_if(run_.inputs, [&](const Input& input) { return input.time > furthest_; });
}

const Input& Timeline::add(Input input) {
    SP_ASSERT(isLive_);
    if (run_.past == Past::Forgotten && !run_.inputs.empty() && run_.inputs.back().time <= game_.now())
        run_.inputs.clear();
    input.time = game_.now() + tickLength;
    return run_.inputs.emplace_back(std::move(input));
}

} // namespace sp::app
