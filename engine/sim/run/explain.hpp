#pragma once

#include "engine/sim/run/context.hpp"

namespace sp {

/// What an expression reads, in words: `score = 1, #door.st = 'shut'`. Both sides of an `and` or an `or` are there,
/// whichever decides. It leaves the run as it is. `self` is none for an expression of the whole scene.
std::string operandsOf(const Context& context, ObjectId self, expr::Expression expression);

/// Why a test's question does not hold, or nothing if it does. It too leaves the run as it is.
std::optional<std::string> whyNot(Context& context, const Question& question);

} // namespace sp
