#pragma once

#include "engine/base/time.hpp"
#include "engine/language/ids.hpp"

#include <vector>

namespace sp {

/// The processes timed by `v` that have found no distance to go at one instant.
class Arrivals {
public:
    /// True if this one has before.
    bool note(ObjectId object, CommandId command, Time now);

private:
    struct Arrival {
        ObjectId object;
        CommandId command;
        /// The same object's one before.
        Index previous;
    };

    Time time_ = never;
    std::vector<Arrival> arrivals_;
    std::vector<Index> latestByObject_;
};

} // namespace sp
