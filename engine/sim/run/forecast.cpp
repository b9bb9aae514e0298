#include "engine/sim/run/forecast.hpp"

#include "engine/sim/run/trend_reader.hpp"

namespace sp {
namespace {

/// Its Trends are over time. Whatever it can give only as a plain number that is changing makes it inexact.
class Forecaster final : public TrendReader {
public:
    using TrendReader::TrendReader;

    [[nodiscard]] Time nextChange() const {
        return soonest_ < static_cast<double>(never - time_) ? time_ + static_cast<Time>(soonest_) + 1 : never;
    }

    void noteMargin(const Trend& margin) override {
        if (!margin.isStill())
            soonest_ = std::min(soonest_, margin.nextZero());
    }

    Trend channel(Index index, Channel channel) override {
        const ObjectId object(index);
        if (world_.bindings.driven(object).has(propertyOf(channel)))
            return Reader::channel(index, channel);
        const std::optional<Trend> trend = world_.motion.trend(object, channel, world_.clocks.local(object, time_));
        if (!trend)
            return Reader::channel(index, channel);
        record(Part::Motion, object);
        const double rate = world_.clocks.rate(object);
        return {trend->value, trend->slope * rate, trend->bend * rate * rate};
    }

    Trend fact(Index object, expr::Fact fact) override {
        if (fact == expr::Fact::SceneX || fact == expr::Fact::SceneY)
            return placeInScene(ObjectId(object), fact);
        if (fact != expr::Fact::Age)
            return Reader::fact(object, fact);
        const bool moved = moves_;
        return withRate(Reader::fact(object, fact), world_.clocks.rate(ObjectId(object)), moved);
    }

    Trend signal(expr::Signal signal) override {
        const bool moved = moves_;
        return withRate(Reader::signal(signal), signal == expr::Signal::Idle ? 1 : 0, moved);
    }

    /// Two areas start or stop overlapping where the one's drift past the other crosses the side of a slab.
    bool overlaps(Index index) override {
        const ObjectId other(index);
        const bool travelled = travels_;
        const bool moved = std::exchange(moves_, false);
        const Quad own = area(self_);
        const Quad others = area(other);
        const Drift drift = driftOf(self_) - driftOf(other);
        const Drift known = moves_ ? sampledDrift(other, own, others) : drift;
        for (const Slab& slab : overlapSlabs(own, others)) {
            const Trend across{0, slab.edge.cross(known.velocity), slab.edge.cross(known.bend)};
            noteMargin(across - slab.low);
            noteMargin(across - slab.high);
        }
        bool isOverlapping = overlap(own, others);
        if (isOverlapping && !(isRectangle(self_) && isRectangle(other))) {
            // Where rounded areas meet has no formula, so their rectangles are crossed in small steps.
            constexpr double steps = 32;
            const double step = ((own[2] - own[0]).length() + (others[2] - others[0]).length()) / steps;
            noteMargin({-step, known.velocity.length(), known.bend.length()});
            isOverlapping = Reader::overlaps(index);
        }
        travels_ = travelled;
        moves_ |= moved;
        return isOverlapping;
    }

private:
    /// The slope and bend of a Trend, for a position in the scene.
    struct Drift {
        Vec velocity;
        Vec bend;

        Drift operator-(const Drift& other) const { return {velocity - other.velocity, bend - other.bend}; }
    };

    /// A reading of a clock, in milliseconds. Its course is known, so it does not count as moving.
    Trend withRate(double milliseconds, double rate, bool movedBefore) {
        moves_ = movedBefore;
        return {milliseconds, rate / millisecond};
    }

    /// `gx` or `gy`. The course of its object's travel is known, so that does not count as moving.
    Trend placeInScene(ObjectId object, expr::Fact axis) {
        const bool travelled = travels_;
        const double value = Reader::fact(object, axis);
        const Drift drift = driftOf(object);
        travels_ = travelled;
        const auto along = axis == expr::Fact::SceneX ? &Vec::x : &Vec::y;
        return {value, drift.velocity.*along, drift.bend.*along};
    }

    Drift driftOf(ObjectId object) {
        const bool travelled = std::exchange(travels_, false);
        const Trend x = channel(object, Channel::X);
        const Trend y = channel(object, Channel::Y);
        moves_ |= std::exchange(travels_, travelled);
        const Drift own{{x.slope, y.slope}, {x.bend, y.bend}};
        const ObjectId parent = parentOf(object);
        if (parent == none)
            return own;
        const Drift outer = driftOf(parent);
        const Transform turned = transform(parent);
        return {outer.velocity + turned.turn(own.velocity), outer.bend + turned.turn(own.bend)};
    }

    /// Where the drift has no closed form, a straight line through a moment ahead serves. Each look from nearer by
    /// then comes closer to the first contact, as in Newton's method.
    Drift sampledDrift(ObjectId other, const Quad& own, const Quad& others) {
        constexpr Time moment = 50;
        const auto centre = [](const Quad& quad) { return (quad[0] + quad[2]) * 0.5; };
        time_ += moment;
        const Vec ownPath = centre(area(self_)) - centre(own);
        const Vec othersPath = centre(area(other)) - centre(others);
        time_ -= moment;
        return {(ownPath - othersPath) * (1.0 / moment), {}};
    }

    double soonest_ = std::numeric_limits<double>::infinity();
};

} // namespace

Forecast forecast(Context& context, ObjectId object, const Clauses& clauses, Time time, Watch& watch) {
    context.budget.noteDecision();
    const Line command = std::exchange(context.line, clauses.conditionLine);
    Forecaster forecaster(context, object, time, &watch);
    const double result = forecaster.plain(forecaster.trend(clauses.condition.start));
    context.line = command;
    return {result != 0, forecaster.nextChange(), !forecaster.moves()};
}

} // namespace sp
