#pragma once

#include "engine/scene/diagnostics.hpp"
#include "engine/scene/input.hpp"
#include "engine/sim/agenda.hpp"
#include "engine/sim/journal.hpp"
#include "engine/sim/look.hpp"
#include "engine/sim/machine.hpp"
#include "engine/sim/motion.hpp"
#include "engine/sim/steerers.hpp"
#include "engine/sim/values.hpp"

#include <map>
#include <utility>

namespace sp {

/// What an object with `keep` takes with it when its scene is left.
struct Keepsake {
    ObjectId object;
    StateId state;
    Pose pose;
    Look look;
    std::optional<Caption> caption;
    std::vector<double> variables;
};

/// What a scene starts from.
struct Opening {
    Seed seed = 1;
    /// The time of its first tick.
    Time time = 0;
    /// Shared variables that already have a value.
    std::map<std::string, double, std::less<>> variables{};
    std::span<const Keepsake> keepsakes{};
    std::optional<Vec> pointer{};
};

/// A scene's request to be replaced.
struct Departure {
    const Link* link;
    bool restart;
};

/// An object's place in the scene, through all its ancestors.
struct Placement {
    Transform transform;
    double opacity = 1;

    Placement operator*(const Placement& child) const { return {transform * child.transform, opacity * child.opacity}; }
};

/// A process that runs or waits.
struct Activity {
    CommandId command;
    /// From 0 to 1; nothing for a flight with no end in sight.
    std::optional<double> progress;
    bool isWaiting;
};

struct NamedValue {
    std::string_view name;
    double value;
};

/// One scene being played: a plain value that can be copied, and that knows no window, file or wall clock.
class World {
public:
    /// Sets the objects up. They enter their states in the first tick.
    World(std::shared_ptr<const Scene> scene, const Opening& opening);

    /// Runs the tick at `time`, which is after now() and no later than nextWork().
    void tick(Time time, std::span<const Input> inputs, Journal* journal);
    /// The first tick that will do anything, if no input comes; `never` if none will.
    [[nodiscard]] Time nextWork() const;

    [[nodiscard]] const Scene& scene() const { return *scene_; }
    [[nodiscard]] const std::shared_ptr<const Scene>& sharedScene() const { return scene_; }
    /// The time of the last tick.
    [[nodiscard]] Time now() const { return tickTime_; }
    /// The last tick that changed a pose, a look or a text.
    [[nodiscard]] Time lastVisibleChange() const { return lastVisibleChange_; }

    // What a frame shows at `time`, which lies between the last two ticks.
    [[nodiscard]] Pose pose(ObjectId object, Time time) const {
        return motion_.blended(object, 1 - static_cast<double>(tickTime_ - time) * (1.0 / tickLength));
    }
    [[nodiscard]] Cell cell(ObjectId object, Time time) const {
        const Animation& animation = looks_[object].animation;
        return animation.cellAt(animation.isStill() ? time : machines_[object].clock(time));
    }
    /// When its column next changes.
    [[nodiscard]] Time nextColumnChange(ObjectId object, Time time) const {
        const Animation& animation = looks_[object].animation;
        return animation.isStill() || machines_[object].paused ? never : animation.nextChange(time);
    }
    [[nodiscard]] const Look& look(ObjectId object) const { return looks_[object]; }
    /// Null if it shows no text.
    [[nodiscard]] const Caption* caption(ObjectId object) const {
        const Index index = looks_[object].caption;
        return index == none || captions_[index].phrase == none ? nullptr : &captions_[index];
    }
    /// From the bottom up, each parent before its children.
    [[nodiscard]] std::span<const ObjectId> drawOrder() const { return drawOrder_; }

    // As of the last tick.
    [[nodiscard]] const Machine& machine(ObjectId object) const { return machines_[object]; }
    [[nodiscard]] std::vector<Activity> activities(ObjectId object) const;
    /// The values of the object's Kind::variables; for none, of the shared ones.
    [[nodiscard]] std::span<const double> variables(ObjectId object) const;
    /// The shared ones, its ancestors' and its own, less those that an inner one hides.
    [[nodiscard]] std::vector<NamedValue> visibleVariables(ObjectId object) const;
    [[nodiscard]] Placement placement(ObjectId object) const { return placementAt(object, now_); }
    /// The centre of the circle that its pivot is riding, in its parent's pixels.
    [[nodiscard]] std::optional<Vec> spinCentre(ObjectId object) const;
    [[nodiscard]] bool listens(ObjectId object, TagSet lists) const;
    /// The first command that an input list of its state will try.
    [[nodiscard]] CommandId armed(ObjectId object, Tag list) const { return run(machines_[object], list).command; }
    /// Whether the point is in its click area, and it is not faded out.
    [[nodiscard]] bool covers(ObjectId object, Vec point) const;
    /// The topmost object there whose state has one of these pointer commands, or none.
    [[nodiscard]] ObjectId topmostAt(Vec point, TagSet lists) const;
    [[nodiscard]] std::optional<Vec> pointer() const { return pointer_; }
    /// The sounds that are looping.
    [[nodiscard]] std::span<const Cue> loops() const { return loops_; }
    [[nodiscard]] std::vector<Keepsake> keepsakes() const;

    std::optional<Departure> takeDeparture() { return std::exchange(departure_, std::nullopt); }
    /// The errors that have halted objects, and that nobody has taken yet.
    Diagnostics& faults() { return faults_; }

private:
    class Reader;

    /// A `go` that is still to be carried out.
    struct Exit {
        StateId state = none;
        CommandId cause = none;

        explicit operator bool() const { return state != none; }
    };
    struct Entry {
        ObjectId object;
        Exit exit;
    };
    /// A command whose jumps are being taken.
    struct Frame {
        CommandId command;
        Range jumps;
    };
    struct Press {
        enum class Phase : std::uint8_t { Held, ClickOrDrag, Dragging };

        ObjectId object = none;
        Phase phase = Phase::Held;
        Axis axis = Axis::Both;
        Vec origin{};
        /// From the object's corner to the pointer, in its parent's pixels.
        Vec grab{};
    };
    /// What has changed since each of the things that watch the world last looked.
    struct Staleness {
        expr::Aspects conditions, captions, hover;
    };

    // world.cpp
    void allocate(Seed seed);
    void initialise(const Opening& opening);
    void restore(const Keepsake& keepsake);
    void halt(ObjectId object, std::string_view cause);
    void note(expr::Aspect aspect) {
        stale_.conditions.add(aspect);
        stale_.captions.add(aspect);
        stale_.hover.add(aspect);
    }
    [[nodiscard]] expr::Aspects changedSince(expr::Aspects noted) const {
        using enum expr::Aspect;
        return noted | (motion_.isUnsettled() ? expr::Aspects{Clock, Pose} : expr::Aspects{Clock});
    }

    // reader.cpp
    double evaluate(ObjectId object, Index code, Time time);
    bool holds(ObjectId object, const Clauses& clauses, Time time) {
        if (!clauses.condition)
            return true;
        const Line command = std::exchange(line_, clauses.conditionLine);
        const bool result = evaluate(object, clauses.condition.start, time) != 0;
        line_ = command;
        return result;
    }
    double computed(ObjectId object, const Argument& argument);
    double value(ObjectId object, const Argument& argument) {
        return argument.isConstant() ? argument.value : computed(object, argument);
    }
    void evaluate(ObjectId object, Range arguments, Values& values) {
        for (const Argument& argument : arguments.of(scene_->arguments))
            values.set(argument.attr, value(object, argument));
    }
    template <class Visit>
    void forEachTarget(ObjectId object, const Target& target, Visit visit);

    // machines.cpp
    /// A fault in `job` halts the object.
    template <class Job>
    void attempt(ObjectId object, Job job);
    /// Attempts something that may start or stop processes, and schedules the object's next end.
    template <class Job>
    void work(ObjectId object, Job job);
    void settle();
    void prefetch() const;
    /// Counts a step of work, to catch an object that loops without time passing.
    void count(ObjectId object, const Command& command) {
        Machine& machine = machines_[object];
        line_ = command.line;
        constexpr std::size_t effortPerStep = 16;
        const auto steps = static_cast<Index>(1 + std::exchange(effort_, 0) / effortPerStep);
        machine.steps = machine.instant == instant_ ? machine.steps + steps : steps;
        machine.instant = instant_;
        if (machine.steps > freeSteps_)
            countExcess(object, steps);
    }
    void countExcess(ObjectId object, Index latest);
    void follow(ObjectId object, Exit exit);
    Exit enter(ObjectId object, Exit entry);
    bool passes(ObjectId object, const Command& command);
    bool isLucky(ObjectId object, const Clauses& clauses);
    Exit act(ObjectId object, CommandId id);
    Exit takeActions(ObjectId object, CommandId id);
    void openActions(ObjectId object, CommandId id);
    void perform(ObjectId object, CommandId id);
    void queueEntries(ObjectId object, CommandId id);
    void play(const Values& values);

    // processes.cpp
    void schedule(ObjectId object);
    void scheduleFirstEnd(ObjectId object);
    void start(ObjectId object, CommandId id);
    Time startTween(ObjectId object, const Command& command, const Values& values);
    Time startSpin(ObjectId object, const Command& command, const Values& values);
    Time startFlight(ObjectId object, const Command& command, const Values& values);
    void startCurve(ObjectId object, const Command& command, Curve& curve);
    void shift(ObjectId object, Channel channel, double amount);
    void stop(ObjectId object, Tag list);
    void stopAll(ObjectId object);
    void expire(ObjectId object, Tag list);
    void finish(ObjectId object, Tag list);
    void setPaused(ObjectId object, bool paused);
    Run& run(const Machine& machine, Tag list) { return runs_[machine.firstRun + machine.lists.rank(list)]; }
    [[nodiscard]] const Run& run(const Machine& machine, Tag list) const {
        return runs_[machine.firstRun + machine.lists.rank(list)];
    }

    // conditions.cpp
    void wait(ObjectId object, Tag list, const Clauses& clauses);
    void testWaiters();
    bool testWaiter(ObjectId object);
    void steerDisturbedFlights();
    void resteer(ObjectId object, bool disturbed);
    bool steerFlight(ObjectId object, bool disturbed);
    Time lastBeforeLine(ObjectId object, const Clauses& clauses, const Curve& flight);

    // properties.cpp
    void changeProperties(ObjectId object, const Values& values);
    void setProperties(ObjectId object, const Values& values);
    void setAnimation(ObjectId object, const Values& values);
    void setText(ObjectId object, const Values& values);
    void fitSize(ObjectId object);
    void hang(ObjectId object);
    void refreshCaptions();
    void refreshCaption(ObjectId object);

    // pointer.cpp
    void deliver(const Input& input);
    void movePointer(Vec to);
    void press(Vec at);
    void release();
    void followPointer();
    void updateHover();
    void respond(ObjectId object, Tag list, const Input* key = nullptr);
    bool concerns(ObjectId object, const Command& command, const Input* key);
    void carryOut(ObjectId object, CommandId id);

    // space.cpp
    [[nodiscard]] Placement placementAt(ObjectId object, Time time) const;
    [[nodiscard]] std::optional<Vec> inParent(ObjectId object, Vec point) const;
    void sortByDepth();

    std::shared_ptr<const Scene> scene_;
    /// The instant being worked on, within the tick at `tickTime_`; and a number that changes whenever it does.
    Time now_;
    Time tickTime_;
    Time openedAt_;
    Index instant_ = 0;
    Time lastVisibleChange_;

    std::vector<Machine> machines_;
    std::vector<Run> runs_;
    std::vector<Look> looks_;
    std::vector<Caption> captions_;
    std::vector<double> variables_;
    Motion motion_;
    Agenda agenda_;
    RandomStream sceneRandom_;
    Seed shuffleSeed_;

    std::vector<Entry> entries_;
    /// Objects that still hang below their centres, whatever size their first state gives them.
    IndexSet hanging_;
    IndexSet waiting_;
    /// Objects whose flight has to look ahead at every tick, to see if its condition will still hold.
    IndexSet flying_;
    Steerers steerers_;
    Staleness stale_;
    expr::Aspects conditionsRead_;
    expr::Aspects captionsRead_;
    /// Each object's share of the steps that a tick may take without question, and what is left of the common spare.
    Index freeSteps_ = 0;
    std::size_t spareSteps_ = 0;

    std::vector<ObjectId> drawOrder_;
    /// The part of drawOrder_ that has pointer commands.
    std::vector<ObjectId> pointerListeners_;
    std::vector<ObjectId> keyListeners_;
    bool orderIsStale_ = true;
    std::optional<Vec> pointer_;
    ObjectId hovered_ = none;
    bool hasPixelHits_ = false;
    /// When a sprite with `hit="pixel"` next changes its shape, and so perhaps what is under the pointer.
    Time hoverExpires_ = never;
    Press press_;

    std::vector<Cue> loops_;
    std::optional<Departure> departure_;
    Diagnostics faults_;

    // Only meaningful during a tick; members so that their memory is used again.
    Journal* journal_ = nullptr;
    /// Where a fault would be.
    Line line_ = 0;
    /// Instructions run and characters composed since the last step, so that a loop of long ones is caught as soon.
    std::size_t effort_ = 0;
    /// The object whose flight is looking ahead.
    ObjectId steering_ = none;
    TagSet jumpedLists_;
    std::vector<Frame> frames_;
    std::vector<Entry> entering_;
    std::vector<ObjectId> hearing_;
    std::vector<ObjectId> unsorted_;
    std::string composed_;
};

template <class Job>
void World::attempt(ObjectId object, Job job) {
    try {
        job();
    } catch (const expr::Error& error) {
        halt(object, error.what());
    }
}

template <class Job>
void World::work(ObjectId object, Job job) {
    attempt(object, [&] {
        effort_ = 0;
        job();
        schedule(object);
    });
}

template <class Visit>
void World::forEachTarget(ObjectId object, const Target& target, Visit visit) {
    const auto first = ObjectId(static_cast<Index>(evaluate(object, target.first.start, now_)));
    std::size_t members = 1;
    for (const expr::Dimension& dimension : target.group)
        members *= dimension.count;
    for (Index member = 0; member < members; ++member) {
        ObjectId picked = first;
        Index rest = member;
        for (std::size_t inner = target.group.size(); inner-- > 0;) {
            picked += rest % target.group[inner].count * target.group[inner].stride;
            rest /= target.group[inner].count;
        }
        visit(picked);
    }
}

} // namespace sp
