#include "engine/sim/run/flights.hpp"

#include "engine/sim/run/evaluator.hpp"
#include "engine/sim/run/forecast.hpp"

namespace sp {
namespace {

/// A condition whose comparisons change more often than this without ending the flight is polled instead.
constexpr int mostChangesFollowed = 64;

/// Looks along one flight for the first time at which its condition fails.
class Search {
public:
    Search(Context& context, ObjectId object, const Clauses& clauses)
        : context_(context), object_(object), clauses_(clauses), watch_(context.world, {WatcherSort::Flight, object}) {}

    /// The last microsecond at which it holds, if that is before `limit`. Else the flight is left polled, unless it is
    /// known to hold all the way.
    std::optional<Time> lastHolding(Lookahead lookahead, Time limit) {
        WorldState& world = context_.world;
        const Time endOfTick = world.tickTime + 1;
        Time held = world.now + 1;
        Forecast ahead = lookahead == Lookahead::Afresh ? at(held) : Forecast{true, world.flights.nextChange(object_)};
        if (!ahead.holds)
            return world.now;
        for (int changes = 0;; ++changes) {
            if (changes >= mostChangesFollowed)
                ahead = {};
            if (ahead.isExact && (ahead.nextChange > limit || ahead.nextChange >= never))
                return std::nullopt;
            const Time probe = std::min(ahead.nextChange, ahead.isExact ? limit : std::min(limit, endOfTick));
            const std::optional<Forecast> next = probe > held ? tryAt(probe, endOfTick) : std::nullopt;
            if (!next) {
                world.flights.poll(object_, ahead.nextChange);
                return std::nullopt;
            }
            if (!next->holds)
                return bisect(probe == ahead.nextChange ? closeBelow(held, probe) : std::pair(held, probe));
            held = probe;
            ahead = *next;
        }
    }

private:
    Forecast at(Time time) { return forecast(context_, object_, clauses_, time, watch_); }

    /// A fault in a later tick may never come to pass, so it is left until then.
    std::optional<Forecast> tryAt(Time time, Time endOfTick) {
        try {
            return at(time);
        } catch (const expr::Error&) {
            if (time <= endOfTick)
                throw;
            context_.scratch.strings.shrinkTo(0);
            return std::nullopt;
        }
    }

    bool holdsAt(Time time) {
        Reader reader(context_, object_, time);
        return holds(context_, reader, clauses_);
    }

    /// Narrows the span between a time that holds and one that fails, given that the change is likely at its very end.
    std::pair<Time, Time> closeBelow(Time held, Time failed) {
        for (Time step = 1; failed - step > held; step *= 2) {
            if (holdsAt(failed - step))
                return {failed - step, failed};
            failed -= step;
        }
        return {held, failed};
    }

    Time bisect(std::pair<Time, Time> span) {
        auto [held, failed] = span;
        while (failed - held > 1) {
            const Time middle = held + (failed - held) / 2;
            (holdsAt(middle) ? held : failed) = middle;
        }
        return held;
    }

    Context& context_;
    ObjectId object_;
    const Clauses& clauses_;
    Watch watch_;
};

} // namespace

bool steerFlight(Context& context, ObjectId object, Lookahead lookahead) {
    WorldState& world = context.world;
    const Machine& machine = world.machines[object];
    world.flights.stopPolling(object);
    if (!machine.running.has(Tag::Phys) || world.clocks.rate(object) == 0)
        return false;
    Playhead& flight = world.machines.playhead(machine, Tag::Phys);
    const Clauses& clauses = context.clauses(flight.command);
    if (!clauses.condition)
        return false;
    const Time planned = flight.start + world.motion.curve(object, machine.curvedLists.rank(Tag::Phys))->duration;
    const Time limit = world.clocks.sceneTime(object, planned, world.now);
    const std::optional<Time> last =
        world.now < limit ? Search(context, object, clauses).lastHolding(lookahead, limit) : std::nullopt;
    const Time end = last ? std::clamp(world.clocks.local(object, *last), flight.start, planned) : planned;
    return std::exchange(flight.end, end) != end;
}

void noteContacts(Context& context, ObjectId object, const Clauses& clauses) {
    WorldState& world = context.world;
    auto& contacts = world.flights.contacts;
    const auto known = std::ssize(contacts);
    Reader ahead(context, object, world.now + 1);
    ahead.setOverlap(Reader::Overlap::Noted);
    holds(context, ahead, clauses);
    const auto overlappedAlready = [&](std::pair<ObjectId, ObjectId> pair) {
        return Reader(context, pair.first, world.now).overlaps(pair.second);
    };
    contacts.erase(std::remove_if(contacts.begin() + known, contacts.end(), overlappedAlready), contacts.end());
}

} // namespace sp
