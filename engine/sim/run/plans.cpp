#include "engine/sim/run/plans.hpp"

#include "engine/expr/code.hpp"

namespace sp {
namespace {

/// A flight along one axis, in pixels and milliseconds.
struct Throw {
    double velocity;
    double acceleration;
    Time ends = never;
    /// How far off its target is, and whether it ends there.
    double distance = 0;
    bool arrives = false;

    void aim(double offset) {
        distance = offset;
        if (velocity == 0 && acceleration * distance <= 0 && (acceleration != 0 || distance == 0)) {
            velocity = std::copysign(std::sqrt(-2 * acceleration * distance), distance);
            endAfter(distance == 0 ? 0 : -velocity / acceleration, true);
            return;
        }
        const double discriminant = velocity * velocity + 2 * acceleration * distance;
        if (discriminant < 0) {
            if (velocity * distance > 0)
                endAfter(-velocity / acceleration, false);
            return;
        }
        // The two roots, in the form that loses no digits.
        const double q = -(velocity + std::copysign(std::sqrt(discriminant), velocity));
        for (const double root : {q / acceleration, -2 * distance / q}) {
            if (root > 0)
                endAfter(root, true);
        }
    }

    void endAfter(double ms, bool onTarget) {
        if (ms <= limits::number && fromMilliseconds(ms) < ends) {
            ends = fromMilliseconds(ms);
            arrives = onTarget;
        }
    }

    /// Durations are whole microseconds, so the throw is trimmed by a hair to be exactly on target at its end.
    /// Returns what is left to leap.
    double land(Time duration) {
        if (!arrives || ends != duration)
            return 0;
        if (duration == 0)
            return distance;
        const double ms = toMilliseconds(duration);
        velocity = distance / ms - acceleration * ms / 2;
        return 0;
    }
};

} // namespace

void failTooSlow() {
    throw expr::Error("at this speed v it would take longer than the limit of 1e12 ms");
}

Curve planCircle(const Values& values, Vec arm, double lastAngle, RandomStream& random) {
    double angle = lastAngle;
    if (arm.length() > 1e-9) {
        angle = atan2Degrees(arm.x, arm.y);
        angle = denoised(angle + 360 * std::floor((lastAngle - angle) / 360 + 0.5));
    }
    const double turn = values.get(Attr::Da, values.get(Attr::Ta, angle) - angle);
    Curve curve;
    curve.shape = Curve::Shape::Circle;
    curve.duration = planDuration(values, std::abs(turn), random);
    curve.first = {angle, turn};
    curve.second.x = values.get(Attr::Radius, denoised(arm.length()));
    return curve;
}

FlightPlan planFlight(const Values& values, Vec position, RandomStream& random) {
    constexpr double perSecond = 1e-3;
    Throw x{values.get(Attr::Vx, 0), values.get(Attr::Ax, 0) * perSecond};
    Throw y{values.get(Attr::Vy, 0), values.get(Attr::Ay, 0) * perSecond};
    if (values.has(Attr::Tx))
        x.aim(values[Attr::Tx] - position.x);
    if (values.has(Attr::Ty))
        y.aim(values[Attr::Ty] - position.y);
    const Time allowed = values.has(Attr::Tm) || values.has(Attr::Dt) ? planDuration(values, 0, random) : never;

    FlightPlan flight;
    flight.curve.shape = Curve::Shape::Flight;
    flight.curve.duration = std::min({allowed, x.ends, y.ends});
    flight.leap = {x.land(flight.curve.duration), y.land(flight.curve.duration)};
    flight.curve.first = Vec{x.velocity, y.velocity} * (1.0 / millisecond);
    flight.curve.second = Vec{x.acceleration, y.acceleration} * (0.5 / millisecond / millisecond);
    return flight;
}

} // namespace sp
