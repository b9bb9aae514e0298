#pragma once

#include "engine/sim/run/context.hpp"

// State machines: entering states, guards, instant commands and actions. Everything here throws expr::Error, and so is
// called from inside runJob().
namespace sp {

/// What taking a command's actions came to.
struct Outcome {
    /// The `go` or `else` that ended them, which is left to the caller.
    Exit exit;
    /// The lists that were jumped to.
    TagSet jumped;
};

/// Enters a state, and any that its entry goes on to.
void changeState(Context& context, ObjectId object, Exit exit);

/// Tests the `if` and `p` of an instant or input command.
bool passesGuards(Context& context, ObjectId object, const Command& command);
/// Where a command whose guards have failed goes, if anywhere.
inline Exit elseOf(const Context& context, CommandId id) {
    return {context.clauses(id).otherwise, id};
}

Outcome takeActionsInClauses(Context& context, ObjectId object, CommandId id);
inline Outcome takeActions(Context& context, ObjectId object, CommandId id) {
    const Command& command = context.command(id);
    return command.clauses == none ? Outcome{{command.go, id}, {}} : takeActionsInClauses(context, object, id);
}

/// A process's time is up: it finishes, or its condition makes it wait or leave.
void expireProcess(Context& context, ObjectId object, Tag list);
/// Takes the actions of a process that has been stopped, and starts what comes next.
void finishProcess(Context& context, ObjectId object, Tag list);

} // namespace sp
