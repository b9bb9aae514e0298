#include "engine/math/easing.hpp"

#include "engine/math/functions.hpp"

#include <algorithm>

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
    Easing easing;
    easing.shape_ = static_cast<Shape>(position / endNames.size());
    easing.ends_ = static_cast<Ends>(position % endNames.size());
    return easing;
}

Easing Easing::bezier(double x1, double y1, double x2, double y2) {
    Easing easing;
    easing.shape_ = Shape::Bezier;
    easing.x_ = Cubic::through(x1, x2);
    easing.y_ = Cubic::through(y1, y2);
    for (std::size_t i = 1; i < spans; ++i)
        easing.parameters_[i] = easing.x_.solve(static_cast<double>(i) / spans, easing.parameters_[i - 1], 1);
    easing.parameters_[spans] = 1;
    return easing;
}

double Easing::operator()(double progress) const {
    if (progress <= 0 || progress >= 1)
        return progress <= 0 ? 0 : 1;
    if (shape_ == Shape::Bezier)
        return alongBezier(progress);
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

double Easing::alongBezier(double progress) const {
    const double position = progress * spans;
    const auto span = static_cast<std::size_t>(static_cast<int>(position));
    const double low = parameters_[span];
    const double high = parameters_[span + 1];
    const double guess = low + (high - low) * (position - static_cast<double>(span));
    const double step = (x_.at(guess) - progress) / x_.slope(guess);
    return y_.at(std::abs(step) < 1e-4 ? guess - step : x_.solve(progress, low, high));
}

Easing::Cubic Easing::Cubic::through(double first, double second) {
    return {1 + 3 * (first - second), 3 * second - 6 * first, 3 * first};
}

/// Newton's method, kept within a shrinking bracket for where the curve stands upright.
double Easing::Cubic::solve(double value, double low, double high) const {
    double t = (low + high) / 2;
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
