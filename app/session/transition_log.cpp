#include "app/session/transition_log.hpp"

#include <algorithm>
#include <utility>

namespace sp::app {

void TransitionLog::add(const World& world, Time since, std::span<const Transition> transitions) {
    if (std::exchange(scene_, world.sharedScene()) != world.sharedScene())
        transitions_.clear();
    transitions_.erase(std::ranges::upper_bound(transitions_, since, {}, &Transition::time), transitions_.end());
    transitions_.insert(transitions_.end(), transitions.begin(), transitions.end());
    if (transitions_.size() > mostKept)
        transitions_.erase(transitions_.begin(), transitions_.end() - mostKept);
}

std::span<const Transition> TransitionLog::of(const World& world) const {
    if (scene_ != world.sharedScene())
        return {};
    return {transitions_.begin(), std::ranges::upper_bound(transitions_, world.now(), {}, &Transition::time)};
}

} // namespace sp::app
