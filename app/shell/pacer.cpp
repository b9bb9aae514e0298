#include "app/shell/pacer.hpp"

#include <algorithm>
#include <utility>

namespace sp::app {

Clock::duration Pacer::beginTurn(Clock::time_point now, Clock::duration slept) {
    turnBegan_ = now;
    quietTurns_ = std::min(quietTurns_ + 1, turnsBeforeDozing);
    return std::min<Clock::duration>(now - std::exchange(lastTurn_, now), slept + longestCatchUp);
}

Pacer::Sleep Pacer::planSleep(Clock::time_point now, std::optional<Clock::time_point> due) const {
    constexpr std::chrono::hours indefinitely{24};
    const Clock::time_point nextFrame = turnBegan_ + frameInterval_;
    Clock::time_point wake = due.value_or(now + indefinitely);
    if (quietTurns_ == turnsBeforeDozing)
        wake = std::max(wake, nextFrame + frameInterval_);
    return {wake > std::max(nextFrame, now) ? wake - now : Clock::duration::zero(), nextFrame};
}

} // namespace sp::app
