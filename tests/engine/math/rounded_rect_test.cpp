#include "engine/math/functions.hpp"
#include "engine/math/random.hpp"
#include "engine/math/rounded_rect.hpp"

#include <doctest/doctest.h>

using namespace sp;

TEST_CASE("two circles overlap exactly when their centres are nearer than their radii, however they are turned") {
    RandomStream random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        const auto circle = [&] {
            const double radius = 1 + 30 * random.next();
            const SinCos turn = sinCos(360 * random.next());
            const Vec centre{80 * random.next(), 80 * random.next()};
            return RoundedArea{{{turn.cos, turn.sin}, {-turn.sin, turn.cos}, centre},
                               {{-radius, -radius}, {radius, radius}, {radius, radius}}};
        };
        const RoundedArea a = circle();
        const RoundedArea b = circle();
        const double gap = (a.transform.origin - b.transform.origin).length() - a.outline.radii.x - b.outline.radii.x;
        REQUIRE(overlap(a, b) == (gap < 0));
    }
}

TEST_CASE("rounded areas that coincide overlap, and those that only touch do not") {
    const RoundedArea card{{}, {{}, {100, 60}, {10, 10}}};
    CHECK(overlap(card, card));
    CHECK(overlap(card, {{.origin = {99, 0}}, card.outline}));
    CHECK_FALSE(overlap(card, {{.origin = {100, 0}}, card.outline}));
    CHECK_FALSE(overlap(card, {{.origin = {0, 60}}, card.outline}));
}
