// Processes: starting, stopping, finishing and pausing them. What each kind changes is in plans.hpp.
#include "engine/sim/plans.hpp"
#include "engine/sim/world.hpp"

namespace sp {

void World::schedule(ObjectId object) {
    steerers_.noteObject(object);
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
        Curve curve{.duration = duration,
                    .first = isLast ? Vec{0, change.x} : change,
                    .channel = isLast ? Channel::Sy : drive.channel};
        startCurve(object, command, curve);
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
    Flight flight = planFlight(values, motion_.pose(object, now_).position(), machines_[object].random);
    if (flight.leap != Vec{}) {
        shift(object, Channel::X, flight.leap.x);
        shift(object, Channel::Y, flight.leap.y);
    }
    if (flight.curve.first != Vec{} || flight.curve.second != Vec{} || scene_->clausesOf(command).condition)
        startCurve(object, command, flight.curve);
    return flight.curve.duration;
}

void World::startCurve(ObjectId object, const Command& command, Curve& curve) {
    // A curve's size comes from where the object is, so repeating one can multiply a distance without end.
    const double size = std::max({std::abs(curve.first.x), std::abs(curve.first.y), curve.second.x});
    if (curve.shape != Curve::Shape::Flight && size > 2 * limits::number)
        throw expr::Error("it has strayed past the limit of 1e12 for a number");
    curve.start = machines_[object].clock(now_);
    if (curve.shape != Curve::Shape::Flight && curve.duration > 0)
        curve.second.y = 1 / static_cast<double>(curve.duration);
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
        start(object, finished.command.plus(1));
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
    note(expr::Aspect::Look); // its sprite stops or starts
}

} // namespace sp
