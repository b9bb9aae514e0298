#include "engine/sim/run/interpreter.hpp"

#include "engine/sim/run/evaluator.hpp"
#include "engine/sim/run/flights.hpp"
#include "engine/sim/run/instants.hpp"
#include "engine/sim/run/processes.hpp"
#include "engine/sim/run/requests.hpp"

namespace sp {
namespace {

/// Takes the actions of one command, and of all those that it holds or jumps to. Jumps can chain through any number of
/// commands, so they have a stack of their own.
class ActionRunner {
public:
    ActionRunner(Context& context, ObjectId object)
        : context_(context), object_(object), frames_(context.scratch.frames) {
        frames_.clear();
    }

    /// Runs an instant command, guards and all, as far as its `do`. Returns its `else` if that is taken.
    Exit beginInstant(CommandId id) {
        const Command& command = context_.command(id);
        if (!passesGuards(context_, object_, command))
            return elseOf(context_, id);
        beginActions(id, runInstant(context_, object_, id));
        return {};
    }

    /// Takes the `do`, and leaves a frame for the rest. `rounds` is how often the commands that it holds are run.
    void beginActions(CommandId id, Index rounds) {
        const Clauses& clauses = context_.clauses(id);
        if (clauses.assignments)
            evaluate(context_, object_, clauses.assignments);
        const bool isEach = clauses.counter != none;
        if (isEach || clauses.nested.count > 0 || clauses.makesRequests() || clauses.jumps.count > 0 ||
            context_.command(id).go != none)
            frames_.push_back({id,
                               {},
                               rounds,
                               clauses.makesRequests(),
                               clauses.jumps,
                               isEach ? std::exchange(context_.scratch.counters[clauses.counter], -1) : 0});
    }

    Outcome finish() {
        while (!frames_.empty()) {
            if (const Exit exit = step())
                return {exit, jumped_};
        }
        return {{}, jumped_};
    }

private:
    /// Takes the next action of the innermost command.
    Exit step() {
        ActionFrame& frame = frames_.back();
        if (frame.nested.count > 0) {
            --frame.nested.count;
            return beginInstant(std::exchange(frame.nested.first, frame.nested.first.plus(1)));
        }
        const Clauses& clauses = context_.clauses(frame.command);
        if (frame.rounds > 0) {
            beginRound(frame, clauses);
            return {};
        }
        if (clauses.counter != none)
            context_.scratch.counters[clauses.counter] = frame.outerCounter;
        if (std::exchange(frame.makesRequests, false))
            makeRequests(context_, object_, frame.command);

        const Exit exit{context_.command(frame.command).go, frame.command};
        if (frame.jumps.count == 0) {
            frames_.pop_back();
            return exit;
        }
        const CommandId target = context_.scene.jumps[frame.jumps.first++];
        if (--frame.jumps.count == 0 && !exit)
            frames_.pop_back(); // so that a chain of any length needs one frame
        return jumpTo(target);
    }

    void beginRound(ActionFrame& frame, const Clauses& clauses) {
        --frame.rounds;
        frame.nested = clauses.nested;
        if (clauses.counter == none)
            return;
        ++context_.scratch.counters[clauses.counter];
        context_.line = context_.command(frame.command).line;
        context_.budget.noteDecision();
        context_.budget.noteNovelty();
        context_.budget.countStep(object_);
    }

    Exit jumpTo(CommandId id) {
        const Tag list = context_.command(id).tag;
        jumped_.add(list);
        if (instantTags.has(list))
            return beginInstant(id);
        if (processTags.has(list)) {
            stopProcess(context_, object_, list);
            startProcess(context_, object_, id);
        } else {
            context_.world.machines.playhead(context_.world.machines[object_], list).command = id;
        }
        return {};
    }

    Context& context_;
    ObjectId object_;
    std::vector<ActionFrame>& frames_;
    TagSet jumped_;
};

/// Returns the state that the entry goes on to, if any.
Exit enterState(Context& context, ObjectId object, Exit entry) {
    WorldState& world = context.world;
    Machine& machine = world.machines[object];
    if (Witness* const witness = context.witness())
        witness->noteTransition(context.scene, {world.now, object, machine.state, entry.state, entry.cause});
    stopProcesses(context, object);
    if (machine.paused)
        setPaused(context, object, false);
    const State& state = context.scene.states[entry.state];
    world.machines.enter(object, entry.state, state, world.localNow(object));
    if (machine.hasWhens)
        world.waiters.due.add(object);

    TagSet jumped;
    for (CommandId id = state.commands.first; id != state.whens.first; id += context.command(id).rest) {
        const Tag list = context.command(id).tag;
        if (jumped.has(list))
            continue;
        if (processTags.has(list)) {
            startProcess(context, object, id);
        } else if (inputTags.has(list)) {
            world.machines.playhead(machine, list).command = id;
        } else {
            ActionRunner runner(context, object);
            const Exit otherwise = runner.beginInstant(id);
            const Outcome outcome = runner.finish();
            if (otherwise || outcome.exit)
                return otherwise ? otherwise : outcome.exit;
            jumped.add(outcome.jumped);
        }
    }
    return {};
}

} // namespace

void changeState(Context& context, ObjectId object, Exit exit) {
    while (exit)
        exit = enterState(context, object, exit);
}

bool passesGuards(Context& context, ObjectId object, const Command& command) {
    context.line = command.line;
    context.budget.countStep(object);
    if (command.clauses == none)
        return true;
    const Clauses& clauses = context.scene.clauses[command.clauses];
    return holds(context, object, clauses) && isLucky(context, object, clauses);
}

Outcome takeActionsInClauses(Context& context, ObjectId object, CommandId id) {
    ActionRunner runner(context, object);
    runner.beginActions(id, 1);
    return runner.finish();
}

void expireProcess(Context& context, ObjectId object, Tag list) {
    WorldState& world = context.world;
    Machine& machine = world.machines[object];
    const CommandId id = world.machines.playhead(machine, list).command;
    const Command& command = context.command(id);
    const Clauses& clauses = context.scene.clausesOf(command);
    context.line = command.line;
    if (list == Tag::Phys && clauses.condition.testsOverlap)
        noteContacts(context, object, clauses);
    stopProcess(context, object, list);
    if (command.clauses == none || list == Tag::Phys || holds(context, object, clauses)) {
        finishProcess(context, object, list);
    } else if (clauses.otherwise != none) {
        changeState(context, object, elseOf(context, id));
    } else {
        machine.waiting.add(list);
        world.waiters.due.add(object);
    }
}

void finishProcess(Context& context, ObjectId object, Tag list) {
    WorldState& world = context.world;
    const Machine& machine = world.machines[object];
    const Playhead finished = world.machines.playhead(machine, list);
    const Command& command = context.command(finished.command);
    if (command.clauses != none && context.scene.clauses[command.clauses].mark != none)
        world.variables.assign(context.address(object, context.scene.clauses[command.clauses].mark),
                               machine.visit + 1.0);
    const Outcome outcome = finished.unlucky ? Outcome{elseOf(context, finished.command), {}}
                                             : takeActions(context, object, finished.command);
    if (outcome.exit)
        changeState(context, object, outcome.exit);
    else if (command.rest > 1 && !finished.breaks && !outcome.jumped.has(list))
        startProcess(context, object, finished.command.plus(1));
}

} // namespace sp
