// Conditions that outlast an instant: processes that wait for one, and flights that last while one holds.
#include "engine/sim/plans.hpp"
#include "engine/sim/world.hpp"

namespace sp {
namespace {

/// Whether the code here compares its own object's `x` or `y` with a constant, by `<`, `<=`, `>` or `>=`.
bool isLine(const expr::Instruction* code) {
    using enum expr::Op;
    return code[0].op == Field && code[0].field <= expr::Field::Y && code[0].source == expr::Source::Self &&
           code[0].object == 0 && code[1].op >= Less && code[1].op <= GreaterOrEqual &&
           code[1].source == expr::Source::Fixed;
}

} // namespace

void World::wait(ObjectId object, Tag list, const Clauses& clauses) {
    Machine& machine = machines_[object];
    machine.waitsOn = machine.waiting.empty() ? clauses.condition.reads : machine.waitsOn | clauses.condition.reads;
    machine.waiting.add(list);
    waiting_.add(object);
    conditionsRead_.add(clauses.condition.reads);
}

/// A condition that reads nothing that has changed is still false, and is left alone.
void World::testWaiters() {
    const expr::Aspects before = std::exchange(stale_.conditions, {});
    expr::Aspects changed = changedSince(before);
    if (!conditionsRead_.hasAny(changed))
        return;
    conditionsRead_ = {};
    waiting_.forEach([&](Index index) {
        const ObjectId object(index);
        const Machine& machine = machines_[object];
        if (machine.waitsOn.hasAny(changed) && !machine.paused && testWaiter(object))
            changed = changedSince(before | stale_.conditions);
        conditionsRead_.add(machine.waitsOn);
    });
}

/// Tests each of the object's waiting processes once, in file order. True if any has finished.
bool World::testWaiter(ObjectId object) {
    const Machine& machine = machines_[object];
    const Index visit = machine.visit;
    const auto commandOf = [&](Tag list) -> const Command& { return scene_->commands[run(machine, list).command]; };
    bool acted = false;
    for (ProcessSet untested = machine.waiting; !untested.empty() && machine.visit == visit;) {
        Tag first = *untested.begin();
        for (const Tag list : untested) {
            if (list != first && commandOf(list).order < commandOf(first).order)
                first = list;
        }
        untested.remove(first);
        if (!machine.waiting.has(first))
            continue;
        bool stillWaits = false;
        attempt(object, [&] {
            effort_ = 0;
            stillWaits = !holds(object, scene_->clauses[commandOf(first).clauses], now_);
            if (stillWaits)
                return;
            line_ = commandOf(first).line;
            stop(object, first);
            finish(object, first);
            schedule(object);
        });
        if (stillWaits)
            continue;
        settle();
        acted = true;
    }
    return acted;
}

void World::steerDisturbedFlights() {
    while (const std::optional<Index> flight = steerers_.takeDisturbed()) {
        if (*flight == Steerers::all)
            flying_.forEach([&](Index object) { resteer(ObjectId(object), true); });
        else if (flying_.has(*flight))
            resteer(ObjectId(*flight), true);
    }
}

void World::resteer(ObjectId object, bool disturbed) {
    attempt(object, [&] {
        if (steerFlight(object, disturbed))
            scheduleFirstEnd(object);
    });
}

/// Looks ahead to just past the end of this tick, and ends the flight at the last microsecond at which its condition
/// will hold if nothing else happens. When something does, it is `disturbed`, and looks again. True if its end moved.
bool World::steerFlight(ObjectId object, bool disturbed) {
    const Machine& machine = machines_[object];
    Run& flight = run(machine, Tag::Phys);
    const Clauses& clauses = scene_->clausesOf(scene_->commands[flight.command]);
    if (!clauses.condition || machine.paused)
        return false;
    flying_.add(object);
    const Curve& curve = *motion_.curve(object, machine.curvedLists.rank(Tag::Phys));
    const Time planned = flight.start + curve.duration;
    Time end = planned;
    Time held = now_ + 1;
    Time failed = std::min(tickTime_ + 1, planned);

    steering_ = object;
    if (disturbed && now_ < planned && !holds(object, clauses, held)) {
        end = now_;
    } else if (const Time last = disturbed ? lastBeforeLine(object, clauses, curve) : never; last < never) {
        end = std::min(last, planned);
        flying_.remove(object);
    } else if (held < failed && !holds(object, clauses, failed)) {
        while (failed - held > 1) {
            const Time middle = held + (failed - held) / 2;
            (holds(object, clauses, middle) ? held : failed) = middle;
        }
        end = held;
    }
    steering_ = none;
    return std::exchange(flight.end, end) != end;
}

/// The usual condition, such as `y < 600 and x > 0`, is some lines for the flight to cross. If nothing else moves the
/// object, the last microsecond before the first can be solved for, and it need not look ahead at every tick.
/// Else `never`.
Time World::lastBeforeLine(ObjectId object, const Clauses& clauses, const Curve& flight) {
    if (machines_[object].running.hasAny({Tag::Move, Tag::Spin}) || press_.object == object)
        return never;
    Time earliest = never;
    const expr::Instruction* code = &scene_->code[clauses.condition.start];
    do {
        if (!isLine(code))
            return never;
        const auto axis = static_cast<Channel>(code[0].field);
        const Time crossing = nextCrossing(flight, axis, code[1].value - motion_.value(object, axis, now_), now_);
        earliest = crossing > now_ ? std::min(earliest, crossing) : earliest;
        code += 3;
    } while (code[-1].op == expr::Op::And);
    if (code[-1].op != expr::Op::End || earliest >= never)
        return never;
    for (const Time last : {earliest, earliest - 1}) {
        if (last > now_ && holds(object, clauses, last) && !holds(object, clauses, last + 1))
            return last;
    }
    return never;
}

} // namespace sp
