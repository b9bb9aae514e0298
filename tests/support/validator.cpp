#include "tests/support/validator.hpp"

#include "engine/sim/run/evaluator.hpp"
#include "engine/sim/run/properties.hpp"
#include "engine/sim/run/texts.hpp"

namespace sp::test {
namespace {

bool isNear(double one, double other) {
    return std::abs(one - other) <= 1e-6 * std::max(1.0, std::abs(one));
}

class Validator {
public:
    explicit Validator(const World& world)
        : view_(world), world_(world.state()), scene_(world.scene()), copy_(world_),
          context_(copy_, scratch_, nullptr) {}

    std::optional<std::string> run() {
        require(world_.entries.empty() && world_.bindings.pending.empty(), "nothing is left half done");
        checkDrawOrder();
        for (const ObjectId object : scene_.objects.ids()) {
            object_ = object;
            checkMachine();
            checkSchedule();
            checkPose();
        }
        for (const BindingId id : world_.bindings.ids())
            copy_.bindings[id].isStale = true;
        for (const BindingId id : world_.bindings.ids())
            checkLiveValue(id);
        for (const ObjectId object : scene_.objects.ids()) {
            object_ = object;
            checkConditions();
            checkCaption();
        }
        return broken_;
    }

private:
    void require(bool holds, std::string_view claim) {
        if (!holds && !broken_)
            broken_ = std::string(claim) + (object_ == none ? "" : ", for object " + scene_.idOf(object_));
    }

    void checkDrawOrder() {
        std::vector<bool> isDrawn(scene_.objects.size());
        std::map<ObjectId, double> lastChildsZ;
        for (const ObjectId object : view_.drawOrder()) {
            const ObjectId parent = scene_.objects[object].parent;
            require(!isDrawn[object] && (parent == none || isDrawn[parent]), "each is drawn once, after its parent");
            isDrawn[object] = true;
            const double z = view_.look(object).z;
            require(std::exchange(lastChildsZ.try_emplace(parent, z).first->second, z) <= z, "siblings go by z");
        }
        require(view_.drawOrder().size() == scene_.objects.size(), "every object is drawn");
    }

    void checkMachine() {
        const Machine& machine = world_.machines[object_];
        require(!machine.running.hasAny(machine.waiting), "no list both runs and waits");
        require(!machine.halted || (machine.running | machine.waiting).empty(), "a halted object runs nothing");
        if (machine.state == none)
            return;
        const State& state = scene_.states[machine.state];
        require(scene_.kindOf(object_).states.has(machine.state), "its state is its own");
        require(machine.stateName == state.name, "it goes by its state's name");
        for (const Tag list : machine.running | machine.waiting) {
            const CommandId command = world_.machines.playhead(machine, list).command;
            require(state.listed().has(command) && scene_.commands[command].tag == list,
                    "each list is at a command of its own");
        }
    }

    void checkSchedule() {
        const Machine& machine = world_.machines[object_];
        Time first = never;
        for (const Tag list : machine.running) {
            const Time end = world_.machines.playhead(machine, list).end;
            first = std::min(first, world_.clocks.sceneTime(object_, end, world_.now));
        }
        require(first > world_.now, "every process that is due has finished");
        require(first >= never ? world_.agenda.dueTime(object_) >= never : world_.agenda.dueTime(object_) == first,
                "the agenda has its next process end");
        require(world_.agenda.earliest() <= first, "the agenda wakes up in time");
    }

    void checkPose() {
        const Pose exact = world_.motion.pose(object_, world_.localNow(object_));
        const Pose recorded = view_.pose(object_, world_.now);
        require(std::ranges::all_of(exact.values, [](double value) { return std::isfinite(value); }),
                "poses are finite");
        require(std::ranges::equal(exact.values, recorded.values, isNear), "frames show the pose that it has");
        require(recorded.opacity() >= 0 && recorded.opacity() <= 1, "opacity is within 0..1");
        require(world_.motion.movingChannels(object_).empty() || !world_.machines[object_].running.empty(),
                "only a process moves it");
        const Vec size = view_.look(object_).size;
        require(std::isfinite(size.x + size.y) && size.x >= 0 && size.y >= 0, "its size is finite, and not negative");
    }

    void checkLiveValue(BindingId id) {
        const Binding& kept = world_.bindings[id];
        if (kept.driver != Binding::Driver::Live)
            return;
        object_ = kept.object;
        refreshLiveValue(context_, id, copy_.now);
        const Binding& fresh = copy_.bindings[id];
        if (fresh.fault != Binding::Fault::None)
            return;
        const LiveValue& live = scene_.liveValues[kept.live];
        if (live.type.form == Form::Text) {
            require(copy_.bindings.strings(id).result == world_.variables.string(kept.address),
                    live.text + " is current");
        } else if (live.type.form == Form::Number || live.type.form == Form::Color) {
            const bool isPicture = kept.drives(Home::Animation);
            require(isPicture || isNear(fresh.result, kept.target), live.text + " is current");
            const bool isOpacity = kept.drives("al"_property);
            const double value = easedValue(world_, id, world_.now);
            require(isPicture || isNear(isOpacity ? clamped(Channel::Al, value) : value, storedValue(world_, kept)),
                    live.text + " is shown");
        }
    }

    /// False too if it has no value.
    bool holdsNow(CommandId id) {
        try {
            return holds(context_, object_, context_.clauses(id));
        } catch (const expr::Error&) {
            scratch_.strings.shrinkTo(0);
            return false;
        }
    }

    void checkConditions() {
        const Machine& machine = world_.machines[object_];
        if (machine.halted || machine.state == none || world_.waiters.due.has(object_))
            return;
        for (const Tag list : world_.clocks.rate(object_) > 0 ? machine.waiting : ProcessSet{})
            require(!holdsNow(world_.machines.playhead(machine, list).command),
                    "no process waits for what is already so");
        for (const StateId state : {machine.state, scene_.kindOf(object_).common}) {
            for (const CommandId when : state == none ? RangeOf<CommandId>{} : scene_.states[state].whens)
                require(holdsNow(when) == view_.whenHolds(object_, when), "no when has missed a change");
        }
    }

    void checkCaption() {
        const Index index = world_.looks[object_].lettering;
        if (view_.caption(object_) == nullptr || world_.captions.moving.has(index) || world_.captions.stale.has(index))
            return;
        refreshCaption(context_, index);
        require(copy_.captions[index].text == world_.captions[index].text, "its text is current");
    }

    const WorldView& view_;
    const WorldState& world_;
    const Scene& scene_;
    WorldState copy_;
    Scratch scratch_;
    Context context_;
    ObjectId object_ = none;
    std::optional<std::string> broken_;
};

} // namespace

std::optional<std::string> validate(const World& world) {
    // What reads `saved` or `loaded` has until the next tick to follow.
    return world.state().hasNewSurroundings ? std::nullopt : Validator(world).run();
}

} // namespace sp::test
