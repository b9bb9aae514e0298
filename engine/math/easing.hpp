#pragma once

#include "engine/math/functions.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sp {

/// A curve from progress in time to progress in space, through (0, 0) and (1, 1).
///
/// It is kept as short pieces of polynomial, so that every curve costs the same few multiplications. A piece with a
/// corner or a cliff in it, which no polynomial follows closely enough, is worked out from the curve's own formula.
class Easing {
public:
    /// One of Penner's curves, such as `in-out-sine`.
    static std::optional<Easing> named(std::string_view name);
    static const std::vector<std::string>& names();
    /// CSS's `cubic-bezier`; `x1` and `x2` are within 0..1.
    static Easing bezier(double x1, double y1, double x2, double y2);
    /// As a scene writes it.
    [[nodiscard]] std::string name() const;

    [[nodiscard]] double operator()(double progress) const {
        if (progress <= 0 || progress >= 1)
            return progress <= 0 ? 0 : 1;
        const double position = progress * pieceCount;
        const int index = static_cast<int>(position);
        const Piece& piece = pieces_[static_cast<std::size_t>(index)];
        return std::isnan(piece[0]) ? exactly(progress) : polynomial(position - index, piece);
    }

private:
    enum class Shape : std::uint8_t { Sine, Quad, Cubic, Quart, Quint, Expo, Circ, Back, Elastic, Bounce, Bezier };
    enum class Ends : std::uint8_t { In, Out, InOut };

    /// One coordinate of a Bézier curve from 0 to 1, as a polynomial.
    struct Cubic {
        double a = 0, b = 0, c = 0;

        static Cubic through(double first, double second);
        [[nodiscard]] double at(double t) const { return ((a * t + b) * t + c) * t; }
        [[nodiscard]] double slope(double t) const { return (3 * a * t + 2 * b) * t + c; }
        [[nodiscard]] double solve(double value) const;
    };

    using Piece = std::array<double, 6>;
    static constexpr int pieceCount = 128;

    Easing(Shape shape, Ends ends, Cubic x, Cubic y);
    [[nodiscard]] Piece fit(int index) const;
    [[nodiscard]] double exactly(double progress) const;
    [[nodiscard]] double easeIn(double t) const;

    Shape shape_;
    Ends ends_;
    Cubic x_, y_;
    std::array<Piece, pieceCount> pieces_{};
};

} // namespace sp
