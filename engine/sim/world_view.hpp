#pragma once

#include "engine/sim/state/world_state.hpp"

#include <concepts>
#include <variant>

namespace sp {

/// A process that runs or waits.
struct Activity {
    CommandId command;
    /// From 0 to 1; nothing for a flight with no end in sight.
    std::optional<double> progress;
    bool isWaiting;
};

/// A variable, or one item of a list: `got[3]`.
struct NamedValue {
    std::string name;
    /// A string is good until the next tick.
    std::variant<double, std::string_view> value;
    bool isLive = false;
};

/// What can be seen of a running scene, for drawing, tracing and inspecting it. Looking never changes a run.
class WorldView {
public:
    [[nodiscard]] const Scene& scene() const { return *state_.scene; }
    [[nodiscard]] const std::shared_ptr<const Scene>& sharedScene() const { return state_.scene; }
    /// The time of the last tick.
    [[nodiscard]] Time now() const { return state_.tickTime; }
    /// The last tick that changed a pose, a look or a text.
    [[nodiscard]] Time lastVisibleChange() const { return state_.lastVisibleChange; }

    // What a frame shows at `time`, which lies between the last two ticks.
    [[nodiscard]] Pose pose(ObjectId object, Time time) const {
        return state_.motion.blended(object, shareOfTick(time));
    }
    /// The same by the object's place in the file.
    template <std::integral Number>
    [[nodiscard]] Pose pose(Number object, Time time) const {
        return pose(ObjectId(static_cast<Index>(object)), time);
    }
    /// A look that is changing is blended into `spare`.
    [[nodiscard]] const Look& look(ObjectId object, Time time, Look& spare) const {
        return state_.bindings.empty() || time == now() ? look(object) : blendedLook(object, time, spare);
    }
    [[nodiscard]] const Extras& extras(ObjectId object, Time time, Extras& spare) const;
    /// How much of the scene before still shows, from 1 down to 0.
    [[nodiscard]] double fadeLeft(Time time) const;
    /// That scene at its last tick. Not null while any of it shows.
    [[nodiscard]] const std::shared_ptr<const World>& fadingWorld() const { return state_.fade.from; }
    [[nodiscard]] Cell cell(ObjectId object, Time time) const {
        const Animation& shown = animation(object);
        if (shown.isStill())
            return shown.cellAt(time);
        // Where frames differ in size, the frame has to be the one that the last tick sized the object for.
        return shown.cellAt(state_.clocks.local(object, shown.changesSize() ? now() : time));
    }
    /// When its cell next changes.
    [[nodiscard]] Time nextCellChange(ObjectId object, Time time) const;
    /// From the bottom up, each parent before its children.
    [[nodiscard]] std::span<const ObjectId> drawOrder() const { return state_.drawOrder.all(); }

    // As of the last tick.
    [[nodiscard]] const Look& look(ObjectId object) const { return state_.looks[object]; }
    [[nodiscard]] const Extras& extras(ObjectId object) const { return state_.looks.extras(object); }
    [[nodiscard]] const Animation& animation(ObjectId object) const { return state_.looks.animation(object); }
    [[nodiscard]] const Lettering& lettering(ObjectId object) const { return state_.looks.lettering(object); }
    /// Null if it shows no text.
    [[nodiscard]] const Caption* caption(ObjectId object) const {
        const Index index = look(object).lettering;
        return index == none || lettering(object).phrase == none ? nullptr : &state_.captions[index];
    }
    /// As toNumber() gives it. Not for the picture's properties, which are in animation().
    [[nodiscard]] double property(ObjectId object, Property property) const;
    /// Null unless the property is live.
    [[nodiscard]] const LiveValue* liveValue(ObjectId object, Property property) const;
    [[nodiscard]] const Machine& machine(ObjectId object) const { return state_.machines[object]; }
    /// Its `t`.
    [[nodiscard]] Time timeInState(ObjectId object) const { return state_.localNow(object) - machine(object).entered; }
    [[nodiscard]] std::vector<Activity> activities(ObjectId object) const;
    /// Whether a `when` of its state, or of those that hold in every state, held when it was last tested.
    [[nodiscard]] bool whenHolds(ObjectId object, CommandId when) const;
    /// The object's own; for none, the shared ones.
    [[nodiscard]] std::vector<NamedValue> variables(ObjectId object) const;
    /// The shared ones, its ancestors' and its own, less those that an inner one hides.
    [[nodiscard]] std::vector<NamedValue> visibleVariables(ObjectId object) const;
    [[nodiscard]] Placement placement(ObjectId object) const;
    /// Where its parent puts it: what its `x` and `y` are measured in.
    [[nodiscard]] Placement outerPlacement(ObjectId object) const;
    /// The edge of its click area in the scene, less what its ancestors clip away. Empty if that is all.
    [[nodiscard]] std::vector<Vec> clickOutline(ObjectId object) const;
    /// The centre of the circle that its pivot is riding, in its parent's pixels.
    [[nodiscard]] std::optional<Vec> spinCentre(ObjectId object) const;

    /// Whether it has any of these input commands, for any button, in its state or beside its states.
    [[nodiscard]] bool listens(ObjectId object, TagSet lists) const;
    /// The first command that an input list will try.
    [[nodiscard]] CommandId armed(ObjectId object, Tag list) const;
    /// Whether the point is in its click area, and it is not faded out.
    [[nodiscard]] bool covers(ObjectId object, Vec point) const;
    /// The topmost object there that a pointer event for one of these lists would reach, or none.
    [[nodiscard]] ObjectId topmostAt(Vec point, TagSet lists) const;
    /// What the pointer looks like there.
    [[nodiscard]] Cursor cursorAt(Vec point) const;
    [[nodiscard]] std::optional<Vec> pointer() const { return state_.controls.pointer(); }
    /// The scene's, as the first translation that holds and has a target for it words it.
    [[nodiscard]] const std::string& title() const;
    /// The sounds that are looping.
    [[nodiscard]] std::span<const Cue> loops() const { return state_.sounds.loops(); }
    /// Replaces `levels` with the `vol` of each sound whose `res` has a live one.
    void soundLevels(std::vector<SoundLevel>& levels) const;

protected:
    explicit WorldView(WorldState state) : state_(std::move(state)) {}

    WorldState state_; // NOLINT(readability-identifier-naming): as private, but for World

private:
    [[nodiscard]] double shareOfTick(Time time) const {
        return 1 - static_cast<double>(now() - time) * (1.0 / tickLength);
    }
    template <class Fields>
    const Fields& blended(ObjectId object, Home home, const Fields& atTick, Time time, Fields& spare) const;
    const Look& blendedLook(ObjectId object, Time time, Look& spare) const;
    void appendValues(const Variable& variable, Range addresses, std::vector<NamedValue>& all) const;
};

} // namespace sp
