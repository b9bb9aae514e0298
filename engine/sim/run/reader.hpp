#pragma once

#include "engine/expr/evaluate.hpp"
#include "engine/sim/run/context.hpp"

namespace sp {

/// Records what a watcher reads while it lives, in place of what it read last time.
class Watch {
public:
    Watch(WorldState& world, Watcher watcher) : world_(world) {
        world.propagateChanges(); // else a change from before this evaluation would undo it
        recording_ = world.dependencies.begin(watcher);
    }
    Watch(const Watch&) = delete;
    Watch& operator=(const Watch&) = delete;
    ~Watch() { world_.dependencies.end(recording_); }

    /// False if there is no room to record it.
    bool record(Source source) { return world_.dependencies.follow(recording_, source) || add(source); }

private:
    bool add(Source source);

    WorldState& world_;
    Dependencies::Recording recording_;
};

/// The world as an expression sees it at one time, which may be a little ahead of the instant being worked on. It is
/// the Host of expr::evaluate.
class Reader : public expr::PlainArithmetic {
public:
    /// What `overlaps` means.
    enum class Overlap : std::uint8_t {
        Now,
        /// Also passing clean through since the last tick, or a flight stopping against it.
        Swept,
        /// As Now, and each pair that overlaps is added to Flights::contacts.
        Noted,
    };

    /// `watch` may be null.
    Reader(Context& context, ObjectId self, Time time, Watch* watch = nullptr)
        : context_(context), world_(context.world), self_(self), asker_(self), time_(time), watch_(watch) {}

    /// These throw expr::Error. A string is good until the next evaluation.
    double number(Index code);
    std::string_view stringValue(Index code);
    /// One of Scene::phrases, as the first translation that holds and has a target for it words it.
    const Phrase& worded(Index phrase);
    /// A hash of the translations that hold.
    std::uint64_t language();
    /// Appends a text. A `{...}` that has no value shows `?`, and the first such one's cause is returned.
    /// `spans` gets what its markup says, and may be null.
    std::optional<std::string> compose(const Phrase& phrase, bool isRich, std::string& out,
                                       std::vector<text::Span>* spans);

    void setOverlap(Overlap meaning) { overlap_ = meaning; }
    void setAsker(ObjectId asker) { asker_ = asker; }
    /// Whether the results so far hold only for this time, because something that was read is changing.
    [[nodiscard]] bool moves() const { return moves_ || travels_; }

    // The rest is for expr::evaluate.
    expr::StringStack& strings() { return context_.scratch.strings; }
    void charge(std::size_t instructions) { context_.budget.charge(instructions); }
    void chargeBulk(std::size_t instructions) { context_.budget.chargeBulk(instructions); }
    [[nodiscard]] std::string_view literal(Index number) const { return context_.scene.literals[number]; }
    [[nodiscard]] std::string_view stateName(Index number) const { return context_.scene.stateNames[number]; }
    [[nodiscard]] double counter(Index each) const { return context_.scratch.counters[each]; }

    [[nodiscard]] Index self() const { return self_; }
    [[nodiscard]] Index asker() const { return asker_; }
    [[nodiscard]] Index ancestor(Index index, Index levels) const;
    ObjectId beginQuery() { return std::exchange(asker_, self_); }
    void becomeMember(Index member) { self_ = ObjectId(member); }
    void endQuery(ObjectId outerAsker) { self_ = std::exchange(asker_, outerAsker); }

    double channel(Index index, Channel channel) {
        const ObjectId object(index);
        if (world_.bindings.driven(object).has(propertyOf(channel)))
            return clamped(channel, bound(world_.bindings.of(object, propertyOf(channel))));
        record(Part::Motion, object);
        const Time time = world_.clocks.local(object, time_);
        const Motion::Sample sample = world_.motion.hasCurves(object) ? sampleCurves(object, channel, time)
                                                                      : world_.motion.sample(object, channel, time);
        travels_ |= sample.isMoving;
        return sample.value;
    }
    double property(Index index, Property property);
    double fact(Index index, expr::Fact fact) {
        if (fact == expr::Fact::Member)
            return context_.scene.objects[ObjectId(index)].member;
        if (fact != expr::Fact::State)
            return rarerFact(ObjectId(index), fact);
        record(Part::Machines, index);
        return world_.machines[ObjectId(index)].stateName;
    }
    void pushText(Index index);
    void translate();
    double distance(Index other);
    bool overlaps(Index index);
    double signal(expr::Signal signal);
    bool isSaved(Index slot);
    [[nodiscard]] std::string_view locale() const { return world_.surroundings.locale; }

    [[nodiscard]] Index address(Index object, Index slot) const { return context_.address(ObjectId(object), slot); }
    double variable(Index address) {
        if (world_.bindings.drivesVariable(address))
            return bound(world_.bindings.ofVariable(address));
        record(Part::Variables, address);
        return world_.variables.number(address);
    }
    double sum(Index address, Index count);
    std::string_view string(Index address);
    void assign(Index address, double value);
    void assignString(Index address, std::string_view text) { world_.variables.assign(address, text); }

    double random();
    [[nodiscard]] double shuffle(const expr::Deal& deal) const;

    /// What the readers of a binding get.
    double bound(BindingId id);

protected:
    void record(Part part, Index item) {
        if (watch_ != nullptr && !watch_->record({part, item}))
            moves_ = true;
    }
    [[nodiscard]] ObjectId parentOf(ObjectId object) const { return context_.scene.objects[object].parent; }
    /// From the object's own pixels to the scene's.
    Transform transform(ObjectId object);
    /// The rectangle round its click area, and whether that is the click area itself.
    Quad area(ObjectId object);
    bool isRectangle(ObjectId object);

    // The Forecaster builds on these.
    // NOLINTBEGIN(readability-identifier-naming)
    Context& context_;
    WorldState& world_;
    ObjectId self_;
    ObjectId asker_;
    Time time_;
    /// Something that was read is changing: `travels_` for the channels of a pose, and `moves_` for anything else.
    bool moves_ = false;
    bool travels_ = false;
    // NOLINTEND(readability-identifier-naming)

private:
    Motion::Sample sampleCurves(ObjectId object, Channel channel, Time time) {
        Context::Sampled& last = context_.lastSampled[ordinal(channel)];
        const std::uint64_t revision = world_.motion.changes.revision();
        if (last.object != object || last.time != time || last.revision != revision)
            last = {object, time, revision, world_.motion.sample(object, channel, time)};
        return last.sample;
    }
    bool holds(const Translation& translation);
    double rarerFact(ObjectId object, expr::Fact fact);
    Pose pose(ObjectId object);
    Vec size(ObjectId object);
    Vec pivot(ObjectId object);
    double pivotInParent(ObjectId object, Channel axis);
    double scenePivot(ObjectId object, Channel axis);
    /// From the pixels that its `x` and `y` are measured in.
    Transform outerTransform(ObjectId object);
    RoundedArea roundedArea(ObjectId object);
    Vec scenePivot(ObjectId object);
    Vec pathSinceLastTick(ObjectId object);

    Watch* watch_;
    Overlap overlap_ = Overlap::Now;
};

} // namespace sp
