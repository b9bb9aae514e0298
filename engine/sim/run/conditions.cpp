#include "engine/sim/run/conditions.hpp"

#include "engine/base/sort.hpp"
#include "engine/sim/run/evaluator.hpp"
#include "engine/sim/run/forecast.hpp"
#include "engine/sim/run/interpreter.hpp"
#include "engine/sim/run/processes.hpp"
#include "engine/sim/run/settle.hpp"

namespace sp {
namespace {

/// An object that is tested tick after tick is polled, which is quicker than recording what it reads. Once in this many
/// ticks that is recorded all the same, to find out whether it can rest.
constexpr Time ticksBetweenReviews = 8;

/// Tests the conditions of one object, and says when they have to be tested next.
class Tester {
public:
    /// With no watch, it is tested again at the next tick.
    Tester(Context& context, ObjectId object, Watch* watch)
        : context_(context), world_(context.world), machine_(world_.machines[object]), object_(object), watch_(watch) {}

    void run() {
        if (!machine_.waiting.empty() && world_.clocks.rate(object_) > 0)
            testWaitingProcesses();
        if (machine_.hasWhens && machine_.visit != 0)
            testWhens();
        if (watch_ == nullptr || nextTest_ <= world_.now + tickLength)
            return;
        world_.waiters.due.remove(object_);
        if (nextTest_ < never)
            world_.waiters.setAlarm(object_, nextTest_);
    }

private:
    [[nodiscard]] CommandId commandOf(Tag list) const { return world_.machines.playhead(machine_, list).command; }

    [[nodiscard]] Tag firstInFile(ProcessSet lists) const {
        Tag first = *lists.begin();
        lists.remove(first);
        for (const Tag list : lists) {
            if (context_.command(commandOf(list)).order < context_.command(commandOf(first)).order)
                first = list;
        }
        return first;
    }

    void testWaitingProcesses() {
        const Index visit = machine_.visit;
        for (ProcessSet untested = machine_.waiting; !untested.empty() && machine_.visit == visit;) {
            const Tag list = firstInFile(untested);
            untested.remove(list);
            if (machine_.waiting.has(list) && test(commandOf(list)))
                finish(list);
        }
    }

    void finish(Tag list) {
        act(commandOf(list), [&] {
            stopProcess(context_, object_, list);
            finishProcess(context_, object_, list);
        });
    }

    void testWhens() {
        // A state's `when` remembers the visit in which it last held, so that entering the state makes it forget.
        const Index visit = machine_.visit;
        for (const CommandId id : context_.scene.states[machine_.state].whens) {
            if (machine_.visit == visit)
                testWhen(id, visit);
        }
        if (const StateId common = context_.scene.kindOf(object_).common; common != none) {
            for (const CommandId id : context_.scene.states[common].whens)
                testWhen(id, 1);
        }
    }

    /// `stamp` is what its memory holds if it held at the last test.
    void testWhen(CommandId id, Index stamp) {
        if (machine_.halted)
            return;
        const Clauses& clauses = context_.clauses(id);
        const bool isTrue = test(id);
        double& memory = world_.variables.memory(context_.address(object_, clauses.memory));
        if (std::exchange(memory, isTrue ? stamp : 0) == stamp || !isTrue)
            return;
        act(id, [&] {
            context_.budget.countStep(object_);
            if (isLucky(context_, object_, clauses))
                changeState(context_, object_, takeActions(context_, object_, id).exit);
        });
    }

    /// False too if it fails, which halts the object.
    bool test(CommandId id) {
        const Clauses& clauses = context_.clauses(id);
        try {
            // A condition on `t` or `idle` can tell how long it will stay as it is, and the scene can sleep till then.
            if (watch_ != nullptr && clauses.condition.readsClock && !clauses.condition.testsOverlap) {
                const Forecast ahead = forecast(context_, object_, clauses, world_.now, *watch_);
                if (!ahead.isExact)
                    nextTest_ = world_.now;
                else if (ahead.nextChange < never)
                    nextTest_ = std::min(nextTest_, ahead.nextChange - tickLength);
                return ahead.holds;
            }
            Reader reader(context_, object_, world_.now, watch_);
            reader.setOverlap(Reader::Overlap::Swept);
            const bool result = holds(context_, reader, clauses);
            nextTest_ = reader.moves() ? world_.now : nextTest_;
            return result;
        } catch (const expr::Error& error) {
            halt(context_, object_, error.what());
            return false;
        }
    }

    template <class Job>
    void act(CommandId id, Job job) {
        context_.line = context_.command(id).line;
        const std::size_t contacts = world_.flights.contacts.size();
        runJob(context_, object_, job);
        settle(context_);
        if (world_.flights.contacts.size() != contacts)
            heapSort(world_.flights.contacts);
        if (!machine_.waiting.empty() || machine_.hasWhens)
            nextTest_ = world_.now;
    }

    Context& context_;
    WorldState& world_;
    const Machine& machine_;
    ObjectId object_;
    Watch* watch_;
    Time nextTest_ = never;
};

} // namespace

void testConditions(Context& context) {
    WorldState& world = context.world;
    heapSort(world.flights.contacts);
    world.propagateChanges();
    world.waiters.ringAlarms(world.now);
    const bool isReview = world.now / tickLength % ticksBetweenReviews == 0;
    world.waiters.due.sweep([&](ObjectId object) {
        std::optional<Watch> watch;
        if (!world.waiters.noteTest(object, world.now) || isReview)
            watch.emplace(world, Watcher{WatcherSort::Conditions, object});
        Tester(context, object, watch ? &*watch : nullptr).run();
    });
    world.flights.contacts.clear();
}

} // namespace sp
