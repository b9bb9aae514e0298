#include "engine/sim/run/arrivals.hpp"

#include <utility>

namespace sp {

bool Arrivals::note(ObjectId object, CommandId command, Time now) {
    if (std::exchange(time_, now) != now) {
        for (const Arrival& arrival : arrivals_)
            latestByObject_[arrival.object] = none;
        arrivals_.clear();
    }
    if (object >= latestByObject_.size())
        latestByObject_.resize(object + 1, none);
    for (Index at = latestByObject_[object]; at != none; at = arrivals_[at].previous) {
        if (arrivals_[at].command == command)
            return true;
    }
    arrivals_.push_back({object, command, std::exchange(latestByObject_[object], nextIndex(arrivals_))});
    return false;
}

} // namespace sp
