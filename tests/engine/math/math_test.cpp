#include "engine/math/easing.hpp"
#include "engine/math/functions.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::test;

namespace {

constexpr std::array<Time, 7> percentages = {10, 25, 40, 50, 65, 80, 95};

struct Recorded {
    std::string ease;
    std::array<double, percentages.size()> values;
};

// The named curves are GSAP 3.12.5's (power1 is quad). Its back.inOut leaves out Penner's factor of 1.525, so that
// row is back.inOut(2.5949095). The Bézier curves are from the JavaScript library bezier-easing 3.2.0.
const std::vector<Recorded> recorded = {
    {"in-sine", {0.012312, 0.07612, 0.190983, 0.292893, 0.477501, 0.690983, 0.921541}},
    {"out-sine", {0.156434, 0.382683, 0.587785, 0.707107, 0.85264, 0.951057, 0.996917}},
    {"in-out-sine", {0.024472, 0.146447, 0.345492, 0.5, 0.726995, 0.904508, 0.993844}},
    {"in-quad", {0.01, 0.0625, 0.16, 0.25, 0.4225, 0.64, 0.9025}},
    {"out-quad", {0.19, 0.4375, 0.64, 0.75, 0.8775, 0.96, 0.9975}},
    {"in-out-quad", {0.02, 0.125, 0.32, 0.5, 0.755, 0.92, 0.995}},
    {"in-cubic", {0.001, 0.015625, 0.064, 0.125, 0.274625, 0.512, 0.857375}},
    {"out-cubic", {0.271, 0.578125, 0.784, 0.875, 0.957125, 0.992, 0.999875}},
    {"in-out-cubic", {0.004, 0.0625, 0.256, 0.5, 0.8285, 0.968, 0.9995}},
    {"in-quart", {0.0001, 0.003906, 0.0256, 0.0625, 0.178506, 0.4096, 0.814506}},
    {"out-quart", {0.3439, 0.683594, 0.8704, 0.9375, 0.984994, 0.9984, 0.999994}},
    {"in-out-quart", {0.0008, 0.03125, 0.2048, 0.5, 0.87995, 0.9872, 0.99995}},
    {"in-quint", {0.00001, 0.000977, 0.01024, 0.03125, 0.116029, 0.32768, 0.773781}},
    {"out-quint", {0.40951, 0.762695, 0.92224, 0.96875, 0.994748, 0.99968, 1}},
    {"in-out-quint", {0.00016, 0.015625, 0.16384, 0.5, 0.915965, 0.99488, 0.999995}},
    {"in-expo", {0.001953, 0.005524, 0.015625, 0.03125, 0.088388, 0.25, 0.707107}},
    {"out-expo", {0.5, 0.823223, 0.9375, 0.96875, 0.988951, 0.996094, 0.998619}},
    {"in-out-expo", {0.001953, 0.015625, 0.125, 0.5, 0.9375, 0.992188, 0.999023}},
    {"in-circ", {0.005013, 0.031754, 0.083485, 0.133975, 0.240066, 0.4, 0.68775}},
    {"out-circ", {0.43589, 0.661438, 0.8, 0.866025, 0.93675, 0.979796, 0.998749}},
    {"in-out-circ", {0.010102, 0.066987, 0.2, 0.5, 0.857071, 0.958258, 0.997494}},
    {"in-back", {-0.014314, -0.064137, -0.099352, -0.087697, 0.023004, 0.294198, 0.780591}},
    {"out-back", {0.408828, 0.81741, 1.029028, 1.087697, 1.092613, 1.046451, 1.003916}},
    {"in-out-back", {-0.037519, -0.099682, 0.089926, 0.5, 1.019226, 1.092556, 1.011177}},
    {"in-elastic", {0.001953, -0.005524, 0.015625, -0.015625, 0.044194, -0.125, 0.353553}},
    {"out-elastic", {1.25, 0.911612, 1.03125, 1.015625, 0.994476, 1.001953, 0.999309}},
    {"in-out-elastic", {0.000339, 0.011969, -0.117462, 0.5, 1.03125, 1.003906, 0.999023}},
    {"in-bounce", {0.011875, 0.027344, 0.2275, 0.234375, 0.073594, 0.6975, 0.981094}},
    {"out-bounce", {0.075625, 0.472656, 0.91, 0.765625, 0.832656, 0.94, 0.984531}},
    {"in-out-bounce", {0.03, 0.117188, 0.34875, 0.5, 0.840313, 0.88625, 0.994062}},
    {"cubic-bezier(0.25, 0.1, 0.25, 1)", {0.094796, 0.408511, 0.682541, 0.802403, 0.915934, 0.975625, 0.998625}},
    {"cubic-bezier(0.42, 0, 0.58, 1)", {0.019722, 0.129162, 0.331884, 0.5, 0.744514, 0.91834, 0.99517}},
    {"cubic-bezier(0.68, -0.6, 0.32, 1.6)", {-0.072823, -0.097708, 0.09669, 0.5, 1.008566, 1.104612, 1.040512}},
    {"cubic-bezier(0, 1, 0, 1)", {0.846146, 0.949331, 0.981768, 0.99122, 0.997607, 0.999632, 0.999995}},
    {"cubic-bezier(1, 0, 1, 0)", {0.000041, 0.000765, 0.003838, 0.00878, 0.025743, 0.071575, 0.251953}},
    {"cubic-bezier(0.9, 0, 0.1, 1)", {0.004666, 0.03729, 0.143544, 0.5, 0.907207, 0.978239, 0.998908}},
};

constexpr long double radiansPerDegree = std::numbers::pi_v<long double> / 180;

/// The largest `error(x)` over many x between `-reach` and `reach`.
template <class Error>
long double worst(double reach, Error error) {
    RandomStream random(1);
    long double largest = 0;
    for (int sample = 0; sample < 20'000; ++sample) {
        const long double size = std::abs(error((2 * random.next() - 1) * reach));
        largest = size <= largest ? largest : size;
    }
    return largest;
}

} // namespace

TEST_CASE("easing curves agree with independent implementations, and end exactly on their target") {
    for (const std::string& name : Easing::names())
        CHECK(std::ranges::count(recorded, name, &Recorded::ease) == 1);
    for (const Recorded& curve : recorded) {
        INFO(curve.ease);
        Game game = startText("<obj id='a'><st><move tx='1' tm='1000' ease='" + curve.ease + "'/></st></obj>");
        for (std::size_t i = 0; i < percentages.size(); ++i) {
            game.advance(percentages[i] * second / 100);
            CHECK(std::abs(poseOf(game, "a")[Channel::X] - curve.values[i]) < 1e-6);
        }
        game.advance(second);
        CHECK(poseOf(game, "a")[Channel::X] == 1);
    }
}

TEST_CASE("a Bézier easing passes through its own points, even where it stands upright") {
    for (const std::array<double, 4> p :
         {std::array<double, 4>{0, 1, 1, 0}, {1, 0, 0, 1}, {0, 0, 0, 0}, {0.2, -2, 0.9, 3}}) {
        const Easing easing = Easing::bezier(p[0], p[1], p[2], p[3]);
        CHECK(worst(1, [&](double sample) {
                  const double t = std::abs(sample);
                  const auto at = [&](double a, double b) {
                      return 3 * (1 - t) * t * ((1 - t) * a + t * b) + t * t * t;
                  };
                  return easing(at(p[0], p[2])) - at(p[1], p[3]);
              }) < 1e-4);
    }
}

TEST_CASE("the portable functions agree with the C library") {
    for (const double reach : {1e-3, 720.0, 1e9, 1e20}) {
        CAPTURE(reach);
        const auto radians = [](double degrees) { return std::fmod(degrees, 360) * radiansPerDegree; };
        CHECK(worst(reach, [&](double angle) { return sinCos(angle).sin - std::sin(radians(angle)); }) < 1e-12);
        CHECK(worst(reach, [&](double angle) { return sinCos(angle).cos - std::cos(radians(angle)); }) < 1e-12);
        for (const double x : {-reach / 3, 0.0, 1.0})
            CHECK(worst(reach, [&](double y) { return atan2Degrees(y, x) - std::atan2(y, x) / radiansPerDegree; }) <
                  1e-10);
    }
    CHECK(worst(999, [](double x) { return powerOfTwo(x) / std::exp2(x) - 1; }) < 1e-9);
}

TEST_CASE("the portable functions are exact where authors expect it") {
    for (int quarter = -8; quarter <= 8; ++quarter) {
        const SinCos turn = sinCos(90.0 * quarter);
        CHECK(turn.sin == std::round(std::sin(quarter * std::numbers::pi / 2)));
        CHECK(turn.cos == std::round(std::cos(quarter * std::numbers::pi / 2)));
        CHECK(powerOfTwo(quarter) == std::exp2(quarter));
    }
    CHECK(atan2Degrees(0, 0) == 0);
    CHECK(atan2Degrees(0, -1) == 180);
    CHECK(atan2Degrees(-3, 0) == -90);
    CHECK(atan2Degrees(2, -2) == 135);
}
