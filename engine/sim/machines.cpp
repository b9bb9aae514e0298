// States, commands and processes: the path that every event takes, in one unit so that the compiler sees it whole.
#include "engine/sim/plans.hpp"
#include "engine/sim/world.hpp"

namespace sp {
namespace {

/// Commands that an object may carry out at one instant before anything is suspected, beyond twice those it has.
constexpr Index freeSteps = 256;
/// And the most that it may carry out, beyond a few for each object that could set it.
constexpr std::size_t mostSteps = 4'000'000;
constexpr std::size_t stepsPerSetter = 16;
constexpr std::size_t objectsInCache = 2000;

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
        if (flightsDisturbed_)
            steerFlights(true);
        const ObjectId object = agenda_.take();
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
    if (const ObjectId object = agenda_.upcoming(16); object != none) {
        prefetchBytes(&machines_[object], sizeof(Machine));
        motion_.prefetch(object);
    }
    if (const ObjectId object = agenda_.upcoming(12); object != none)
        prefetchBytes(&runs_[machines_[object].firstRun], 128);
    if (const ObjectId object = agenda_.upcoming(8); object != none) {
        const Machine& machine = machines_[object];
        prefetchBytes(&scene_->commands[run(machine, machine.next).command], sizeof(Command));
        prefetchBytes(&scene_->states[std::max(machine.state, 1U) - 1], 128);
    }
    if (const ObjectId object = agenda_.upcoming(4); object != none) {
        const Machine& machine = machines_[object];
        const StateId go = scene_->commands[run(machine, machine.next).command].go;
        const State& state = scene_->states[go == none ? machine.state : go];
        prefetchBytes(scene_->commands.data() + state.commands.first, 192);
        prefetchBytes(scene_->arguments.data() + state.arguments.first, 192);
    }
}

void World::schedule(ObjectId object) {
    flightsDisturbed_ |= !flying_.empty() && steeringObjects_.has(object);
    if (machines_[object].running.has(Tag::Phys))
        steerFlight(object, true);
    scheduleFirstEnd(object);
}

void World::scheduleFirstEnd(ObjectId object) {
    Machine& machine = machines_[object];
    Due first;
    const Run* firstRun = nullptr;
    for (const Tag list : machine.paused ? ProcessSet{} : machine.running) {
        const Run& candidate = run(machine, list);
        const Due due(candidate.start, candidate.end);
        if (due < first || (due == first && firstRun != nullptr &&
                            scene_->commands[candidate.command].order < scene_->commands[firstRun->command].order)) {
            first = due;
            firstRun = &candidate;
            machine.next = list;
        }
    }
    agenda_.set(object, first);
}

/// Counts a step of work, to catch an object that loops without time passing.
void World::count(ObjectId object, const Command& command) {
    Machine& machine = machines_[object];
    line_ = command.line;
    machine.steps = machine.instant == instant_ ? machine.steps + 1 : 1;
    machine.instant = instant_;
    if (machine.steps > freeSteps)
        countExcess(object);
}

/// No count can tell a long loop from an endless one. So one object may run long, but many together may not.
void World::countExcess(ObjectId object) {
    const std::size_t allowance = freeSteps + 2 * std::size_t{scene_->kindOf(object).commands.count};
    const std::size_t steps = machines_[object].steps;
    if (steps <= allowance)
        return;
    if (spareSteps_ == 0 || steps > allowance + mostSteps + stepsPerSetter * machines_.size())
        throw expr::Error("it loops without time passing; give a command in the loop a duration");
    --spareSteps_;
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
        if (!clauses.where || evaluate(target, clauses.where.start, now_) != 0)
            entries_.push_back({target, {clauses.targetState, id}});
    });
}

void World::play(const Values& values) {
    const auto* const sound = values.has(Attr::Res) ? scene_->sound(values.index(Attr::Res)) : nullptr;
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

/// Starts a process, whose list is idle.
void World::start(ObjectId object, CommandId id) {
    const Command& command = scene_->commands[id];
    Machine& machine = machines_[object];
    count(object, command);
    Values values;
    evaluate(object, command.arguments(), values);

    Run& started = run(machine, command.tag);
    started.command = id;
    started.breaks = values.get(Attr::Break, 0) != 0;
    started.unlucky = command.clauses != none && !isLucky(object, scene_->clauses[command.clauses]);
    Time duration = 0;
    switch (command.tag) {
    case Tag::Time: duration = planDuration(values, 0, machine.random); break;
    case Tag::Spin: duration = startSpin(object, command, values); break;
    case Tag::Phys: duration = startFlight(object, command, values); break;
    default: duration = startTween(object, command, values);
    }
    started.start = machine.clock(now_);
    started.end = started.start + duration;
    machine.running.add(command.tag);
}

Time World::startTween(ObjectId object, const Command& command, const Values& values) {
    const Drive drive = driveOf(command.tag);
    const auto current = [&](Channel channel) { return motion_.value(object, channel, now_); };
    const Vec change = planChange(command.tag, values, current);
    const double distance = values.has(Attr::V) ? distanceOf(command.tag, change) : 0;
    const Time duration = planDuration(values, distance, machines_[object].random);
    if (command.easing != none && duration > 0 && change != Vec{}) {
        const bool isLast = drive.channel == Channel::Al; // so it is the second of a pair
        startCurve(object, command,
                   {.duration = duration,
                    .first = isLast ? Vec{0, change.x} : change,
                    .channel = isLast ? Channel::Sy : drive.channel});
        return duration;
    }
    const auto apply = [&](Channel channel, double amount) {
        if (amount != 0 && duration == 0)
            shift(object, channel, amount);
        else if (amount != 0)
            motion_.glide(object, channel, amount / static_cast<double>(duration), now_);
    };
    apply(drive.channel, change.x);
    apply(next(drive.channel), change.y);
    return duration;
}

Time World::startSpin(ObjectId object, const Command& command, const Values& values) {
    const Look& look = looks_[object];
    const Vec centre{values.get(Attr::Cx, look.circleCentre.x), values.get(Attr::Cy, look.circleCentre.y)};
    const Vec arm = motion_.pose(object, now_).position() + look.pivot - centre;
    Curve curve = planCircle(values, arm, motion_.spinAngle(object), machines_[object].random);
    if (curve.duration == 0) // it snaps to its end
        curve.first = {curve.angle(1), 0};
    if (values.has(Attr::R) || curve.duration == 0) {
        const Vec snap = curve.offsetAtProgress(0) - arm;
        shift(object, Channel::X, snap.x);
        shift(object, Channel::Y, snap.y);
    }
    startCurve(object, command, curve);
    if (curve.first.y == 0) // only a delay
        motion_.stopCurve(object, machines_[object].curvedLists.rank(Tag::Spin), now_);
    return curve.duration;
}

Time World::startFlight(ObjectId object, const Command& command, const Values& values) {
    const Flight flight = planFlight(values, motion_.pose(object, now_).position(), machines_[object].random);
    if (flight.leap != Vec{}) {
        shift(object, Channel::X, flight.leap.x);
        shift(object, Channel::Y, flight.leap.y);
    }
    if (flight.curve.first != Vec{} || flight.curve.second != Vec{} || scene_->clausesOf(command).condition)
        startCurve(object, command, flight.curve);
    return flight.curve.duration;
}

void World::startCurve(ObjectId object, const Command& command, Curve curve) {
    curve.start = machines_[object].clock(now_);
    curve.easing = command.easing == none ? nullptr : &scene_->easings[command.easing];
    motion_.startCurve(object, machines_[object].curvedLists.rank(command.tag), curve);
}

void World::shift(ObjectId object, Channel channel, double amount) {
    motion_.jump(object, channel, denoised(motion_.value(object, channel, now_) + amount), now_);
    if (channel <= Channel::Y)
        hanging_.remove(object);
}

/// Ends a list's process, leaving values where they are.
void World::stop(ObjectId object, Tag list) {
    Machine& machine = machines_[object];
    if (machine.waiting.has(list)) {
        machine.waiting.remove(list);
        if (machine.waiting.empty())
            waiting_.remove(object);
    }
    if (!machine.running.has(list))
        return;
    machine.running.remove(list);
    if (list == Tag::Phys)
        flying_.remove(object);
    if (machine.curvedLists.has(list) && motion_.curve(object, machine.curvedLists.rank(list)) != nullptr) {
        motion_.stopCurve(object, machine.curvedLists.rank(list), now_);
    } else if (list != Tag::Time && list != Tag::Spin && list != Tag::Phys) {
        const Drive drive = driveOf(list);
        motion_.stopGlide(object, drive.channel, now_);
        if (drive.isPair)
            motion_.stopGlide(object, next(drive.channel), now_);
    }
}

void World::stopAll(ObjectId object) {
    for (const Tag list : machines_[object].running | machines_[object].waiting)
        stop(object, list);
}

/// A process's time is up: it finishes, or its condition makes it wait or leave.
void World::expire(ObjectId object, Tag list) {
    const CommandId id = run(machines_[object], list).command;
    const Command& command = scene_->commands[id];
    stop(object, list);
    line_ = command.line;
    if (command.clauses == none || list == Tag::Phys || holds(object, scene_->clauses[command.clauses], now_))
        finish(object, list);
    else if (const Clauses& clauses = scene_->clauses[command.clauses]; clauses.otherwise != none)
        follow(object, {clauses.otherwise, id});
    else
        wait(object, list, clauses);
}

/// Takes the actions of a process that has been stopped, and starts what comes next.
void World::finish(ObjectId object, Tag list) {
    const Machine& machine = machines_[object];
    const Run finished = run(machine, list);
    const Command& command = scene_->commands[finished.command];
    if (command.clauses != none && scene_->clauses[command.clauses].mark != none) {
        variables_[scene_->objects[object].firstVariable + scene_->clauses[command.clauses].mark] = machine.visit + 1.0;
        note(expr::Aspect::Variable);
    }
    jumpedLists_ = {};
    const Exit exit =
        finished.unlucky ? Exit{scene_->clausesOf(command).otherwise, finished.command} : act(object, finished.command);
    if (exit)
        follow(object, exit);
    else if (command.rest > 1 && !finished.breaks && !jumpedLists_.has(list))
        start(object, finished.command + 1);
}

void World::setPaused(ObjectId object, bool paused) {
    Machine& machine = machines_[object];
    if (paused) {
        motion_.pause(object, now_);
        flying_.remove(object);
    } else {
        const Time span = now_ - machine.turned;
        motion_.resume(object, now_);
        machine.entered += span;
        looks_[object].animation.since += span;
        for (const Tag list : machine.running) {
            run(machine, list).start += span;
            run(machine, list).end += span;
        }
        stale_.conditions.add(machine.waitsOn); // it has missed whatever changed meanwhile
    }
    machine.paused = paused;
    machine.turned = now_;
    lastVisibleChange_ = tickTime_;
}

} // namespace sp
