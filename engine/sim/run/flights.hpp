#pragma once

#include "engine/sim/run/context.hpp"

// Flights that last while a condition holds. Each ends at the last microsecond at which it will, if nothing else
// happens; when something that it reads does happen, it is disturbed, and its end is worked out again.
namespace sp {

enum class Lookahead : std::uint8_t {
    Afresh,
    /// For a polled flight, at the start of a tick: on from where the last look stopped.
    Onwards,
};

/// Sets the end of the object's flight, if it has such a one. True if the end has moved. Throws expr::Error.
bool steerFlight(Context& context, ObjectId object, Lookahead lookahead);

/// Call as a flight ends, while it still moves: notes what it was about to run into.
void noteContacts(Context& context, ObjectId object, const Clauses& clauses);

} // namespace sp
