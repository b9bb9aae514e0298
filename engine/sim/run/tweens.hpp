#pragma once

#include "engine/sim/run/context.hpp"
#include "engine/sim/run/values.hpp"

// The `tween` process. It drives a Binding for each property that it names, and one for its variable.
namespace sp {

/// Where a tween is going.
struct TweenPlan {
    Settings targets;
    BindingId variable = none;
    double to = 0;
    /// Of the value that changes most.
    double distance = 0;
};

/// Throws expr::Error.
void planTween(Context& context, ObjectId object, const Command& command, const Values& values, TweenPlan& plan);
void startTween(Context& context, ObjectId object, const Command& command, const TweenPlan& plan, Time duration);
/// Leaves the values where they are.
void stopTween(Context& context, ObjectId object, const Command& command);

/// The object's clock has changed its rate, which its tweens, glides and processes go by.
void wakeRamps(Context& context, ObjectId object);

} // namespace sp
