#pragma once

#include "engine/sim/run/context.hpp"

// Starting, stopping and pausing processes. What each sort changes is planned in plans.hpp and tweens.hpp, and what
// follows its end is the interpreter's business.
namespace sp {

/// Its list is idle. Throws expr::Error.
void startProcess(Context& context, ObjectId object, CommandId id);
/// Ends a list's process, if it has one, leaving values where they are.
void stopProcess(Context& context, ObjectId object, Tag list);
inline void stopProcesses(Context& context, ObjectId object) {
    const Machine& machine = context.world.machines[object];
    for (const Tag list : machine.running | machine.waiting)
        stopProcess(context, object, list);
}

/// Puts the end of the object's first process on the agenda.
void schedule(Context& context, ObjectId object);

void setPaused(Context& context, ObjectId object, bool paused);
/// Brings the clocks into step with any `speed` that has changed.
void applySpeeds(Context& context);

/// Stops the object for good, and reports why at Context::line.
void halt(Context& context, ObjectId object, std::string_view cause);

/// Runs a job that may start or stop the object's processes, and then schedules them. A fault in it halts the object.
template <class Job>
void runJob(Context& context, ObjectId object, Job job) {
    try {
        context.budget.beginJob();
        job();
        schedule(context, object);
    } catch (const expr::Error& error) {
        halt(context, object, error.what());
    }
}

} // namespace sp
