#include "engine/sim/state/clocks.hpp"

#include <cmath>

namespace sp {
namespace {

/// Clocks stop here, which leaves room to add a duration to any reading.
constexpr Time lastReading = never / 2;

} // namespace

void Clocks::set(ObjectId object, Time now, Time reading, double rate) {
    clocks_.resize(objects_);
    Clock& clock = clocks_[object];
    clock = {{now, reading, rate}, clock.since == now ? clock.rateBefore : clock.rate};
    apart_.add(object);
    ++revision_;
}

Time Clocks::Clock::read(Time time) const {
    if (time == pinnedAt)
        return pinnedReading;
    const double pace = time < since ? rateBefore : rate;
    if (pace == 1)
        return readingThen + (time - since);
    const double passed = std::floor(static_cast<double>(time - since) * pace);
    return readingThen + static_cast<Time>(std::min(passed, static_cast<double>(lastReading - readingThen)));
}

Time Clocks::Clock::reach(Time reading, Time now) const {
    if (rate == 0 || reading >= lastReading)
        return never;
    if (rate == 1)
        return std::max(since + (reading - readingThen), now);
    const double wait = std::ceil(static_cast<double>(reading - readingThen) / rate);
    return wait < static_cast<double>(lastReading) ? std::max(since + static_cast<Time>(std::max(wait, 0.0)), now)
                                                   : never;
}

} // namespace sp
