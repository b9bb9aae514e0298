#include "app/session/timeline.hpp"

namespace sp::app {
namespace {

/// As many saved moments as fit in about 256 MB.
std::size_t mostSaved(const Scene& scene) {
    const std::size_t bytes = 600 * scene.objects.size() + sizeof(double) * scene.variableSlots + 1;
    return std::min<std::size_t>(256 * limits::mebibyte / bytes, 128);
}

/// Ten copies' worth, so that a large scene in which little happens does not spend its time being saved.
Clock::duration workWorthSaving(const Scene& scene) {
    return std::chrono::microseconds(4 * scene.objects.size());
}

} // namespace

Timeline::Timeline(Starter starter, std::vector<Input> inputs)
    : starter_(std::move(starter)), game_(starter_()), inputs_(std::move(inputs)),
      // A large world takes a frame or two to copy, so it is saved less often.
      spacing_(std::max(1000 * millisecond, static_cast<Time>(game_.world().scene().objects.size()) * 100)) {}

void Timeline::replace(Starter starter) {
    const Time furthest = furthest_;
    saved_.clear();
    *this = Timeline(std::move(starter), std::move(inputs_));
    furthest_ = furthest;
}

bool Timeline::reach(Time time, Clock::time_point deadline, Journal* journal) {
    const Time target = tickAtOrAfter(time);
    const auto later = std::ranges::upper_bound(saved_, target, {}, &Game::now);
    const Game* const nearest = later == saved_.begin() ? nullptr : &*std::prev(later);
    // Without a journal nobody is listening, so a leap ahead misses nothing.
    if (target < game_.now() || (journal == nullptr && nearest != nullptr && nearest->now() > game_.now())) {
        game_ = nearest != nullptr ? *nearest : starter_();
        isLive_ = false;
    }
    for (Clock::time_point last = Clock::now(); game_.now() < target;) {
        game_.advance(std::min(target, game_.nextWork(inputs_)), inputs_, journal);
        furthest_ = std::max(furthest_, game_.now());
        const Clock::time_point now = Clock::now();
        unsavedWork_ += now - std::exchange(last, now);
        if (game_.now() >= (saved_.empty() ? 0 : saved_.back().now()) + spacing_ &&
            unsavedWork_ >= workWorthSaving(game_.world().scene()))
            save();
        if (now >= deadline)
            break;
    }
    return game_.now() == target;
}

void Timeline::save() {
    unsavedWork_ = {};
    const std::size_t most = mostSaved(game_.world().scene());
    if (saved_.size() >= most) {
        bool drops = false;
        std::erase_if(saved_, [&](const Game&) { return drops = !drops; });
        spacing_ = std::min(2 * spacing_, std::max(game_.now(), spacing_));
    }
    if (most > 0)
        saved_.push_back(game_);
}

std::size_t Timeline::takeOver() {
    if (std::exchange(isLive_, true))
        return 0;
    const Time now = game_.now();
    furthest_ = now;
    std::erase_if(saved_, [&](const Game& game) { return game.now() > now; });
    return std::erase_if(inputs_, [&](const Input& input) { return input.time > now; });
}

const Input& Timeline::add(Input input) {
    input.time = game_.now() + tickLength;
    return inputs_.emplace_back(input);
}

} // namespace sp::app
