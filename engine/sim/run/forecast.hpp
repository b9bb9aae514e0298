#pragma once

#include "engine/sim/run/reader.hpp"

namespace sp {

/// A condition at one time, and for how long that will stay so if nothing happens.
struct Forecast {
    bool holds = true;
    /// The first microsecond at which one of its comparisons will have another result.
    Time nextChange = never;
    /// If not, it also reads something whose course is not known, and may change sooner.
    bool isExact = false;
};

/// Throws expr::Error.
Forecast forecast(Context& context, ObjectId object, const Clauses& clauses, Time time, Watch& watch);

} // namespace sp
