// State machines: entering states, instant commands, guards and actions.
#include "engine/sim/world.hpp"

namespace sp {
namespace {

/// An object may go past limits::stepsPerInstant by this many for each object that could set it.
constexpr std::size_t stepsPerSetter = 16;
constexpr std::size_t objectsInCache = 2000;

[[noreturn]] void failEndless() {
    throw expr::Error("it loops without time passing, or does too much at one instant; give a command a duration");
}

} // namespace

/// Carries through everything that is due: queued entries first, then one process at a time.
void World::settle() {
    for (;;) {
        while (!entries_.empty()) {
            entering_.clear();
            std::swap(entries_, entering_);
            for (const Entry& entry : entering_) {
                if (!machines_[entry.object].halted)
                    work(entry.object, [&] { follow(entry.object, entry.exit); });
            }
        }
        if (steerers_.hasDisturbed())
            steerDisturbedFlights();
        const ObjectId object(agenda_.take());
        if (object == none)
            return;
        if (machines_.size() > objectsInCache)
            prefetch();
        const Machine& machine = machines_[object];
        const Time end = run(machine, machine.next).end;
        instant_ += end != now_ ? 1U : 0U;
        now_ = end;
        work(object, [&] { expire(object, machine.next); });
    }
}

/// A large scene does not fit the cache, but the tick's events are known ahead. Each stage fetches what the next
/// one needs to know.
void World::prefetch() const {
    if (const ObjectId object(agenda_.upcoming(16)); object != none) {
        prefetchBytes(&machines_[object], sizeof(Machine));
        motion_.prefetch(object);
    }
    if (const ObjectId object(agenda_.upcoming(12)); object != none) {
        prefetchBytes(&runs_[machines_[object].firstRun], 128);
        motion_.prefetchCurves(object, machines_[object].curvedLists.size());
    }
    if (const ObjectId object(agenda_.upcoming(8)); object != none) {
        const Machine& machine = machines_[object];
        prefetchBytes(&scene_->commands[run(machine, machine.next).command], sizeof(Command));
        prefetchBytes(&scene_->states[StateId(std::max<Index>(machine.state, 1) - 1)], 128);
    }
    if (const ObjectId object(agenda_.upcoming(4)); object != none) {
        const Machine& machine = machines_[object];
        const StateId go = scene_->commands[run(machine, machine.next).command].go;
        const State& state = scene_->states[go == none ? machine.state : go];
        prefetchBytes(scene_->commands.data() + state.commands.first, 192);
        prefetchBytes(scene_->arguments.data() + state.arguments.first, 192);
    }
}

/// No count can tell a long loop from an endless one. So one object may run long, but many together may not.
void World::countExcess(ObjectId object, Index latest) {
    const std::size_t allowance = freeSteps_ + 2 * std::size_t{scene_->kindOf(object).commands.count};
    const std::size_t steps = machines_[object].steps;
    if (steps <= allowance)
        return;
    if (spareSteps_ < latest || steps > allowance + limits::stepsPerInstant + stepsPerSetter * machines_.size())
        failEndless();
    spareSteps_ -= latest;
}

void World::follow(ObjectId object, Exit exit) {
    while (exit)
        exit = enter(object, exit);
}

World::Exit World::enter(ObjectId object, Exit entry) {
    Machine& machine = machines_[object];
    if (journal_ != nullptr && journal_->wantsTransitions && journal_->transitions.size() < Journal::capacity)
        journal_->transitions.push_back({now_, object, machine.state, entry.state, entry.cause});
    stopAll(object);
    if (machine.paused)
        setPaused(object, false);
    const State& state = scene_->states[entry.state];
    machine.state = entry.state;
    machine.stateName = state.name;
    machine.entered = now_;
    ++machine.visit;
    note(expr::Aspect::State);

    jumpedLists_ = {};
    for (CommandId id = state.commands.first; id != state.commands.end(); id += scene_->commands[id].rest) {
        const Command& command = scene_->commands[id];
        if (jumpedLists_.has(command.tag))
            continue;
        if (processTags.has(command.tag)) {
            start(object, id);
        } else if (inputTags.has(command.tag)) {
            run(machine, command.tag).command = id;
        } else if (passes(object, command)) {
            perform(object, id);
            if (const Exit exit = act(object, id))
                return exit;
        } else if (const StateId otherwise = scene_->clausesOf(command).otherwise; otherwise != none) {
            return {otherwise, id};
        }
    }
    return {};
}

/// Tests the guards of an instant or input command.
bool World::passes(ObjectId object, const Command& command) {
    count(object, command);
    return command.clauses == none ||
           (holds(object, scene_->clauses[command.clauses], now_) && isLucky(object, scene_->clauses[command.clauses]));
}

bool World::isLucky(ObjectId object, const Clauses& clauses) {
    if (!clauses.chance)
        return true;
    const double chance = value(object, *clauses.chance);
    return machines_[object].random.next() < chance;
}

/// Takes a command's actions, all but the `go`, which is left to the caller.
World::Exit World::act(ObjectId object, CommandId id) {
    const Command& command = scene_->commands[id];
    return command.clauses == none ? Exit{command.go, id} : takeActions(object, id);
}

/// Jumps can chain through any number of commands, so they have a stack of their own.
World::Exit World::takeActions(ObjectId object, CommandId id) {
    frames_.clear();
    openActions(object, id);
    while (!frames_.empty()) {
        Frame& frame = frames_.back();
        const Exit exit{scene_->commands[frame.command].go, frame.command};
        if (frame.jumps.count == 0)
            return exit;
        const CommandId target = scene_->jumps[frame.jumps.first++];
        if (--frame.jumps.count == 0 && !exit)
            frames_.pop_back();

        const Command& command = scene_->commands[target];
        jumpedLists_.add(command.tag);
        if (processTags.has(command.tag)) {
            stop(object, command.tag);
            start(object, target);
        } else if (inputTags.has(command.tag)) {
            run(machines_[object], command.tag).command = target;
        } else if (passes(object, command)) {
            perform(object, target);
            openActions(object, target);
        } else if (const StateId otherwise = scene_->clausesOf(command).otherwise; otherwise != none) {
            return {otherwise, target};
        }
    }
    return {};
}

/// Takes the actions that come before jumps, and leaves a frame if there are jumps or a `go` to come.
void World::openActions(ObjectId object, CommandId id) {
    const Command& command = scene_->commands[id];
    const Clauses& clauses = scene_->clausesOf(command);
    if (clauses.assignments)
        evaluate(object, clauses.assignments.start, now_);
    if (clauses.link != none && !departure_) {
        const Link& link = scene_->links[clauses.link];
        departure_ = {&link, value(object, link.restart) != 0};
    }
    if (clauses.jumps.count > 0 || command.go != none)
        frames_.push_back({id, clauses.jumps});
}

void World::perform(ObjectId object, CommandId id) {
    const Command& command = scene_->commands[id];
    if (command.tag == Tag::Set) {
        queueEntries(object, id);
        return;
    }
    Values values;
    evaluate(object, command.arguments(), values);
    if (command.tag == Tag::Play)
        play(values);
    else
        changeProperties(object, values);
}

void World::queueEntries(ObjectId object, CommandId id) {
    const Command& command = scene_->commands[id];
    const Clauses& clauses = scene_->clausesOf(command);
    if (clauses.targetState == none)
        return;
    forEachTarget(object, scene_->targets[clauses.target], [&](ObjectId target) {
        count(object, command);
        if (entries_.size() >= limits::queuedSets)
            failEndless();
        if (!clauses.where || evaluate(target, clauses.where.start, now_) != 0)
            entries_.push_back({target, {clauses.targetState, id}});
    });
}

void World::play(const Values& values) {
    const auto* const sound = values.has(Attr::Res) ? scene_->sound(ResourceId(values.index(Attr::Res))) : nullptr;
    if (sound == nullptr)
        return;
    Cue cue{*sound, values.get(Attr::Loop, 0) != 0 ? Cue::Type::Loop : Cue::Type::Once, values.get(Attr::Vol, 1)};
    if (values.get(Attr::Stop, 0) != 0)
        cue.type = Cue::Type::Stop;
    if (cue.type != Cue::Type::Once)
        std::erase_if(loops_, [&](const Cue& loop) { return loop.sound == cue.sound; });
    if (cue.type == Cue::Type::Loop)
        loops_.push_back(cue);
    else if (journal_ != nullptr && journal_->cues.size() < Journal::capacity)
        journal_->cues.push_back(std::move(cue));
}

} // namespace sp
