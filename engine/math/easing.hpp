#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sp {

/// A curve from progress in time to progress in space, through (0, 0) and (1, 1).
class Easing {
public:
    /// One of Penner's curves, such as `in-out-sine`.
    static std::optional<Easing> named(std::string_view name);
    static const std::vector<std::string>& names();
    /// CSS's `cubic-bezier`; `x1` and `x2` are within 0..1.
    static Easing bezier(double x1, double y1, double x2, double y2);

    [[nodiscard]] double operator()(double progress) const;

private:
    enum class Shape : std::uint8_t { Sine, Quad, Cubic, Quart, Quint, Expo, Circ, Back, Elastic, Bounce, Bezier };
    enum class Ends : std::uint8_t { In, Out, InOut };

    /// One coordinate of a Bézier curve from 0 to 1, as a polynomial.
    struct Cubic {
        double a = 0, b = 0, c = 0;

        static Cubic through(double first, double second);
        [[nodiscard]] double at(double t) const { return ((a * t + b) * t + c) * t; }
        [[nodiscard]] double slope(double t) const { return (3 * a * t + 2 * b) * t + c; }
        [[nodiscard]] double solve(double value, double low, double high) const;
    };

    [[nodiscard]] double easeIn(double t) const;
    [[nodiscard]] double alongBezier(double progress) const;

    static constexpr std::size_t spans = 128;

    Shape shape_ = Shape::Sine;
    Ends ends_ = Ends::In;
    Cubic x_, y_;
    /// The Bézier parameter at evenly spaced x, from which one step of Newton's method nearly always finishes.
    std::array<double, spans + 1> parameters_{};
};

} // namespace sp
