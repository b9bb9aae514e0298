#pragma once

#include <cmath>
#include <initializer_list>
#include <limits>

namespace sp {

/// A number over the time ahead: value + slope * t + bend * t^2, for t in microseconds. That describes even motion and
/// flights exactly, and so tells when a comparison of them will change its result.
struct Trend {
    double value;
    double slope;
    double bend;

    Trend() = default; // left unset, as the evaluator has a stack of them
    constexpr Trend(double now, double rate = 0, double curvature = 0) : value(now), slope(rate), bend(curvature) {}

    [[nodiscard]] bool isStill() const { return slope == 0 && bend == 0; }

    /// How long until it is next 0, which may be at once. Infinite if it never will be.
    [[nodiscard]] double nextZero() const {
        double soonest = std::numeric_limits<double>::infinity();
        const double discriminant = slope * slope - 4 * bend * value;
        if (isStill() || discriminant < 0)
            return soonest;
        if (value == 0)
            return 0;
        // The two roots, in the form that loses no digits.
        const double q = -(slope + std::copysign(std::sqrt(discriminant), slope)) / 2;
        for (const double root : {q / bend, value / q}) {
            if (root >= 0 && root < soonest)
                soonest = root;
        }
        return soonest;
    }

    friend Trend operator+(Trend a, Trend b) { return {a.value + b.value, a.slope + b.slope, a.bend + b.bend}; }
    friend Trend operator-(Trend a, Trend b) { return {a.value - b.value, a.slope - b.slope, a.bend - b.bend}; }
    friend Trend operator-(Trend a) { return {-a.value, -a.slope, -a.bend}; }
    friend Trend operator*(Trend a, double factor) { return {a.value * factor, a.slope * factor, a.bend * factor}; }
    friend Trend operator/(Trend a, double divisor) { return {a.value / divisor, a.slope / divisor, a.bend / divisor}; }
};

} // namespace sp
