#include "engine/math/easing.hpp"

#include "engine/base/text.hpp"

#include <algorithm>
#include <limits>

namespace sp {
namespace {

constexpr std::array<std::string_view, 3> endNames = {"in-", "out-", "in-out-"};
constexpr std::array<std::string_view, 10> shapeNames = {"sine", "quad", "cubic", "quart",   "quint",
                                                         "expo", "circ", "back",  "elastic", "bounce"};

double bounceOut(double t) {
    const auto arc = [t](double peak, double height) {
        const double fromPeak = t - peak / 2.75;
        return 7.5625 * fromPeak * fromPeak + height;
    };
    if (t < 1 / 2.75)
        return arc(0, 0);
    if (t < 2 / 2.75)
        return arc(1.5, 0.75);
    return t < 2.5 / 2.75 ? arc(2.25, 0.9375) : arc(2.625, 0.984375);
}

} // namespace

const std::vector<std::string>& Easing::names() {
    static const std::vector<std::string> all = [] {
        std::vector<std::string> joined;
        for (const std::string_view shape : shapeNames) {
            for (const std::string_view ends : endNames)
                joined.push_back(std::string(ends).append(shape));
        }
        return joined;
    }();
    return all;
}

std::optional<Easing> Easing::named(std::string_view name) {
    const auto position = static_cast<std::size_t>(std::ranges::find(names(), name) - names().begin());
    if (position == names().size())
        return std::nullopt;
    return Easing(static_cast<Shape>(position / endNames.size()), static_cast<Ends>(position % endNames.size()), {},
                  {});
}

Easing Easing::bezier(double x1, double y1, double x2, double y2) {
    return {Shape::Bezier, Ends::In, Cubic::through(x1, x2), Cubic::through(y1, y2)};
}

std::string Easing::name() const {
    if (shape_ != Shape::Bezier)
        return names()[static_cast<std::size_t>(shape_) * endNames.size() + static_cast<std::size_t>(ends_)];
    const auto first = [](Cubic curve) { return formatNumber(curve.c / 3); };
    const auto second = [](Cubic curve) { return formatNumber((curve.b + 2 * curve.c) / 3); };
    return "cubic-bezier(" + first(x_) + ", " + first(y_) + ", " + second(x_) + ", " + second(y_) + ')';
}

Easing::Easing(Shape shape, Ends ends, Cubic x, Cubic y) : shape_(shape), ends_(ends), x_(x), y_(y) {
    for (int index = 0; index < pieceCount; ++index)
        pieces_[static_cast<std::size_t>(index)] = fit(index);
}

/// The polynomial through evenly spaced points of the piece, by Newton's divided differences; NaN if it strays.
Easing::Piece Easing::fit(int index) const {
    constexpr std::size_t degree = Piece{}.size() - 1;
    constexpr double step = 1.0 / degree;
    const auto curve = [&](double along) { return exactly((index + along) / pieceCount); };
    Piece piece{};
    for (std::size_t i = 0; i <= degree; ++i)
        piece[i] = curve(static_cast<double>(i) * step);
    for (std::size_t order = 1; order <= degree; ++order) {
        for (std::size_t i = degree; i >= order; --i)
            piece[i] = (piece[i] - piece[i - 1]) / (static_cast<double>(order) * step);
    }
    for (std::size_t node = degree - 1; node > 0; --node) { // multiply out, into powers
        for (std::size_t i = node; i < degree; ++i)
            piece[i] -= static_cast<double>(node) * step * piece[i + 1];
    }
    for (const double along : {0.1, 0.5, 0.9}) {
        if (std::abs(polynomial(along, piece) - curve(along)) > 1e-9)
            return {std::numeric_limits<double>::quiet_NaN()};
    }
    return piece;
}

double Easing::exactly(double progress) const {
    if (shape_ == Shape::Bezier)
        return y_.at(x_.solve(progress));
    if (ends_ == Ends::InOut) {
        const double half = easeIn(2 * std::min(progress, 1 - progress)) / 2;
        return progress < 0.5 ? half : 1 - half;
    }
    return ends_ == Ends::In ? easeIn(progress) : 1 - easeIn(1 - progress);
}

double Easing::easeIn(double t) const {
    const bool halved = ends_ == Ends::InOut; // Penner's in-out curves have constants of their own
    switch (shape_) {
    case Shape::Sine: return 1 - sinCos(90 * t).cos;
    case Shape::Quad: return t * t;
    case Shape::Cubic: return t * t * t;
    case Shape::Quart: return (t * t) * (t * t);
    case Shape::Quint: return (t * t) * (t * t) * t;
    case Shape::Expo: return powerOfTwo(10 * t - 10);
    case Shape::Circ: return 1 - std::sqrt(1 - t * t);
    case Shape::Back: {
        const double overshoot = halved ? 1.70158 * 1.525 : 1.70158;
        return t * t * ((overshoot + 1) * t - overshoot);
    }
    case Shape::Elastic: return powerOfTwo(10 * t - 10) * sinCos((t - 1) * (halved ? 360 / 0.45 : 360 / 0.3)).cos;
    default: return 1 - bounceOut(1 - t);
    }
}

Easing::Cubic Easing::Cubic::through(double first, double second) {
    return {1 + 3 * (first - second), 3 * second - 6 * first, 3 * first};
}

/// Newton's method, kept within a shrinking bracket for where the curve stands upright.
double Easing::Cubic::solve(double value) const {
    double low = 0;
    double high = 1;
    double t = value;
    for (int attempt = 0; attempt < 64; ++attempt) {
        const double error = at(t) - value;
        if (std::abs(error) < 1e-15)
            break;
        (error < 0 ? low : high) = t;
        const double next = t - error / slope(t);
        t = next > low && next < high ? next : (low + high) / 2;
    }
    return t;
}

} // namespace sp
