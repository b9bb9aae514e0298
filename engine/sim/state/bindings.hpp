#pragma once

#include "engine/base/index_set.hpp"
#include "engine/scene/scene.hpp"
#include "engine/sim/state/change_log.hpp"
#include "engine/sim/state/clocks.hpp"

namespace sp {

using BindingId = Id<struct Binding>;

/// A value on its way to a Binding's target, by a `tween` or a `glide`.
struct Ramp {
    double from = 0;
    Time start = 0;
    Time duration = 0;
    const Easing* easing = nullptr;
    /// Whose clock it goes by; none for the scene's.
    ObjectId clock = none;

    /// What its clock reads at a time of the scene.
    [[nodiscard]] Time reading(const Clocks& clocks, Time time) const {
        return clock == none ? time : clocks.local(clock, time);
    }
    [[nodiscard]] double progress(Time time) const {
        const double even =
            time - start >= duration ? 1 : static_cast<double>(time - start) / static_cast<double>(duration);
        return easing != nullptr ? (*easing)(even) : std::max(even, 0.0);
    }
};

/// The one moving channel that a live value follows, such that its result is `scale` times that, plus `offset`.
struct Leader {
    double scale = 0;
    double offset = 0;
    /// None if the live value is not known to have this form.
    ObjectId object = none;
    /// What drives that channel, if it is live itself.
    BindingId binding = none;
    Channel channel = Channel::X;
};

/// What keeps one property or variable changing by itself: a live value, or a tween.
///
/// A live value's result passes through three stages. It is *evaluated* whenever somebody reads it, for any instant,
/// which must leave no mark on the run. It is *committed* when what it reads has changed, and once a tick while that
/// moves: only then does it become the last good value, or start a glide. And it is *shown*: written to where the
/// property is kept, for drawing and for hit tests.
struct Binding {
    enum class Driver : std::uint8_t { Nothing, Live, Tween };
    enum class Fault : std::uint8_t { None, NoValue, Cycle };

    /// As last evaluated, and for when.
    double result = 0;
    Time evaluatedAt = 0;
    /// As last committed; for a tween, where it is going.
    double target = 0;
    /// Index into Scene::liveValues.
    Index live = none;
    /// None for a shared variable.
    ObjectId object = none;
    /// For a variable; else it drives `property`.
    Index address = none;
    Property property{};
    Driver driver = Driver::Nothing;
    /// Of the last evaluation.
    Fault fault = Fault::None;

    /// Something that it reads has changed since it was evaluated, or since it was committed.
    bool isStale = false;
    bool isPending = false;
    /// That change was in no time, so frames are not to blend it.
    bool isSudden = false;
    /// It reads something that changes all the time, so its result holds only for `evaluatedAt`.
    bool moves = false;
    bool isBeingEvaluated = false;
    bool hasCommitted = false;
    bool hasWarned = false;
    /// Readers get its ramp or its target, and not its result: it is a tween, or it glides.
    bool isEased = false;
    bool isRamping = false;

    // These hold until something that it reads changes.
    /// All that a commit has to do is to put the result in the pose.
    bool isSteady = false;
    bool hasSoughtLeader = false;
    Leader leader{};

    /// Its value at the tick before `shownAt`, for frames between the two.
    double before = 0;
    Time shownAt = never;

    [[nodiscard]] bool drivesVariable() const { return address != none; }
    [[nodiscard]] bool drives(Property which) const { return !drivesVariable() && property == which; }
    [[nodiscard]] bool drives(Home home) const { return !drivesVariable() && rowOf(property).field.home == home; }
    [[nodiscard]] const ValueType& type() const {
        return drivesVariable() ? rowOf(Attr::Val).type : rowOf(property).type;
    }
    [[nodiscard]] bool canGlide() const { return !drivesVariable() && rowOf(property).isContinuous(); }
    /// A speed that glided by the clock that it drives would never come to a stop, nor start again.
    [[nodiscard]] ObjectId glideClock() const { return drives("speed"_property) ? none : object; }
};

/// A Binding for each property and variable that is ever live or tweened.
class Bindings {
public:
    /// The strings of a binding whose values are not numbers.
    struct Strings {
        std::string result;
        std::string target;
    };

    explicit Bindings(const Scene& scene);

    [[nodiscard]] bool empty() const { return bindings_.empty(); }
    [[nodiscard]] RangeOf<BindingId> ids() const { return bindings_.ids(); }
    Binding& operator[](BindingId id) { return bindings_[id]; }
    const Binding& operator[](BindingId id) const { return bindings_[id]; }
    Ramp& ramp(BindingId id) { return ramps_[id]; }
    [[nodiscard]] const Ramp& ramp(BindingId id) const { return ramps_[id]; }
    Strings& strings(BindingId id) { return strings_[id]; }
    [[nodiscard]] const Strings* findStrings(BindingId id) const;

    /// Whether or not anything is driving them now.
    [[nodiscard]] RangeOf<BindingId> of(ObjectId object) const {
        return empty() ? RangeOf<BindingId>{} : RangeOf<BindingId>{owners_[object].first, owners_[object].count};
    }
    [[nodiscard]] BindingId of(ObjectId object, Property property) const {
        SP_ASSERT(owners_[object].bindable.has(property));
        return owners_[object].first.plus(owners_[object].bindable.rank(property));
    }
    [[nodiscard]] BindingId ofVariable(Index address) const { return byAddress_[address]; }

    /// The object's properties that are being driven.
    [[nodiscard]] PropertySet driven(ObjectId object) const { return empty() ? PropertySet{} : owners_[object].driven; }
    [[nodiscard]] bool drivesVariable(Index address) const {
        return address < byAddress_.size() && byAddress_[address] != none &&
               bindings_[byAddress_[address]].driver != Binding::Driver::Nothing;
    }

    /// Starts the binding afresh from `value`.
    void setDriver(BindingId id, Binding::Driver driver, double value);
    void end(BindingId id) { setDriver(id, Binding::Driver::Nothing, 0); }
    /// Marks a live value for evaluating and committing again. False if it was marked already.
    bool invalidate(BindingId id, Change change);

    [[nodiscard]] std::size_t bytes() const;

    /// By binding: what its readers get.
    ChangeLog changes;
    /// Those to commit, in the order in which the change reached them.
    std::vector<BindingId> pending;
    /// Those to commit and show at every tick.
    IndexSet<BindingId> moving;
    /// Why a binding has no value, until that has been reported.
    std::map<BindingId, std::string> failures;

private:
    /// An object's bindings lie together: those of its properties, and then those of its variables.
    struct Owner {
        PropertySet bindable;
        PropertySet driven;
        BindingId first = none;
        Index count = 0;
    };

    void addVariables(const Scene& scene, ObjectId object);

    Table<BindingId, Binding> bindings_;
    Table<BindingId, Ramp> ramps_;
    Table<ObjectId, Owner> owners_;
    std::vector<BindingId> byAddress_;
    std::map<BindingId, Strings> strings_;
};

} // namespace sp
