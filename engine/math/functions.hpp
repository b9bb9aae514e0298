#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>

// The C library's sin, atan2 and exp2 differ in their last bits from one system to the next, and a run must not.
// These use only the operations that IEEE 754 fixes exactly.
namespace sp {

/// The nearest whole number, for |x| < 2^51. Baseline x86-64 has no instruction for it.
inline double nearestWhole(double x) {
    constexpr double shifter = 0x1.8p52;
    return (x + shifter) - shifter;
}

/// The polynomial with these coefficients, lowest power first, as two halves that can be worked on at once.
template <std::size_t N>
double polynomial(double x, const std::array<double, N>& coefficients) {
    static_assert(N % 2 == 0);
    const double square = x * x;
    double even = coefficients[N - 2];
    double odd = coefficients[N - 1];
    for (std::size_t i = N - 2; i > 0; i -= 2) {
        even = even * square + coefficients[i - 2];
        odd = odd * square + coefficients[i - 1];
    }
    return even + odd * x;
}

/// The coefficients sign^i / (first + step * i)! of a Taylor series.
template <std::size_t N>
consteval std::array<double, N> taylor(int first, int step, double sign) {
    std::array<double, N> coefficients{};
    double term = 1;
    int power = first;
    for (double& coefficient : coefficients) {
        coefficient = term;
        for (int i = 0; i < step; ++i)
            term /= ++power;
        term *= sign;
    }
    return coefficients;
}

struct SinCos {
    double sin;
    double cos;
};

/// Exact at every quarter turn.
inline SinCos sinCos(double degrees) {
    if (!(std::abs(degrees) < 1e15))
        degrees = std::isfinite(degrees) ? std::fmod(degrees, 360) : 0;
    const double quarters = nearestWhole(degrees * (1.0 / 90));
    const double x = (degrees - 90 * quarters) * (std::numbers::pi / 180);
    const double sin = x * polynomial(x * x, taylor<8>(1, 2, -1));
    const double cos = polynomial(x * x, taylor<8>(0, 2, -1));
    const std::array<double, 4> turned = {sin, cos, -sin, -cos};
    const auto quarter = static_cast<std::uint64_t>(static_cast<std::int64_t>(quarters));
    return {turned[quarter % 4], turned[(quarter + 1) % 4]};
}

/// The direction of (x, y), from -180 to 180; 0 for the origin.
inline double atan2Degrees(double y, double x) {
    if (x == 0 && y == 0)
        return 0;
    const bool steep = std::abs(y) > std::abs(x);
    double slope = steep ? std::abs(x / y) : std::abs(y / x);
    double angle = 45;
    if (slope != 1) {
        for (int halving = 0; halving < 2; ++halving)
            slope /= 1 + std::sqrt(1 + slope * slope);
        constexpr std::array<double, 12> series = {1.0,      -1.0 / 3,  1.0 / 5,  -1.0 / 7,  1.0 / 9,  -1.0 / 11,
                                                   1.0 / 13, -1.0 / 15, 1.0 / 17, -1.0 / 19, 1.0 / 21, -1.0 / 23};
        angle = slope * polynomial(slope * slope, series) * (4 * 180 / std::numbers::pi);
    }
    angle = steep ? 90 - angle : angle;
    angle = x < 0 ? 180 - angle : angle;
    return y < 0 ? -angle : angle;
}

/// 2^x to about 11 digits, for |x| < 1000.
inline double powerOfTwo(double x) {
    const double whole = nearestWhole(x);
    const auto exponent = static_cast<std::uint64_t>(static_cast<std::int64_t>(whole) + 1023);
    return std::bit_cast<double>(exponent << 52U) * polynomial((x - whole) * std::numbers::ln2, taylor<10>(0, 1, 1));
}

/// e^x, to within a unit or two in the last place.
inline double exponential(double x) {
    if (!(std::abs(x) < 1000))
        return x < 0 ? 0 : x * std::numeric_limits<double>::infinity();
    // ln 2 in two parts, the first so short that multiplying it by a whole number is exact.
    constexpr double ln2High = 0x1.62e42feep-1;
    constexpr double ln2Low = 0x1.a39ef35793c76p-33;
    const double doublings = nearestWhole(x * std::numbers::log2e);
    const double rest = (x - doublings * ln2High) - doublings * ln2Low;
    return std::ldexp(polynomial(rest, taylor<16>(0, 1, 1)), static_cast<int>(doublings));
}

/// The natural logarithm of a positive number.
inline double logarithm(double x) {
    int doublings = 0;
    double mantissa = std::frexp(x, &doublings);
    if (mantissa < std::numbers::sqrt2 / 2) {
        mantissa *= 2;
        --doublings;
    }
    constexpr std::array<double, 12> series = {1.0,      1.0 / 3,  1.0 / 5,  1.0 / 7,  1.0 / 9,  1.0 / 11,
                                               1.0 / 13, 1.0 / 15, 1.0 / 17, 1.0 / 19, 1.0 / 21, 1.0 / 23};
    const double ratio = (mantissa - 1) / (mantissa + 1);
    return doublings * std::numbers::ln2 + 2 * ratio * polynomial(ratio * ratio, series);
}

/// Exact where the exponent is whole and the result can be held exactly. NaN for a root of a negative number.
inline double power(double base, double exponent) {
    if (exponent != std::floor(exponent) || !(std::abs(exponent) < 0x1p62)) {
        if (base <= 0)
            return base == 0 && exponent > 0 ? 0 : std::numeric_limits<double>::quiet_NaN();
        return exponent == 0.5 ? std::sqrt(base) : exponential(exponent * logarithm(base));
    }
    double result = 1;
    for (auto rest = static_cast<std::uint64_t>(std::abs(exponent)); rest > 0; rest /= 2, base *= base)
        result *= rest % 2 == 1 ? base : 1;
    return exponent < 0 ? 1 / result : result;
}

/// Takes the rounding noise off a value that is meant to be a short decimal, so that motion ends exactly on its
/// target and loops cannot gather error.
inline double denoised(double value) {
    const double decimal = nearestWhole(value * 1e6) / 1e6;
    return std::abs(value - decimal) <= 1e-11 + std::abs(value) * 2e-15 ? decimal : value;
}

} // namespace sp
