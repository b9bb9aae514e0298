#include "engine/picture/hit_mask.hpp"
#include "tests/engine/picture/samples.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>

using namespace sp;
using namespace sp::picture;
using namespace sp::test;

namespace {

Color colorAt(const Cutout& cutout, Index x, Index y) {
    return cutout.area.contains(x, y) ? cutout.row(y)[x - cutout.area.left] : transparent;
}

} // namespace

TEST_CASE("any cut, trimmed, rotated or overhanging, is restored pixel for pixel") {
    std::mt19937 random(1);
    const auto below = [&](Index end) { return static_cast<Index>(random() % end); };
    const auto byte = [&] { return static_cast<std::uint8_t>(random()); };
    for (int round = 0; round < 500; ++round) {
        const Image still = painted({12, 12}, [&](Index, Index) {
            return below(2) == 0 ? Color{9, 9, 9, 0} : Color{byte(), 7, 7, byte()};
        });
        const Cut cut{0,
                      {below(6), below(6), below(7), below(7)},
                      {1 + below(9), 1 + below(9)},
                      static_cast<int>(below(8)) - 3,
                      static_cast<int>(below(8)) - 3,
                      below(2) == 0};
        const Cutout cutout = cutOut(still, cut);
        const HitMask mask(cutout);
        for (Index y = 0; y < cut.size.height; ++y) {
            for (Index x = 0; x < cut.size.width; ++x) {
                // Turning a frame clockwise takes its top row to the right-hand column.
                const Index across = x - static_cast<Index>(cut.offsetX);
                const Index down = y - static_cast<Index>(cut.offsetY);
                const Index fileX = cut.area.left + (cut.isRotated ? cut.area.width - 1 - down : across);
                const Index fileY = cut.area.top + (cut.isRotated ? across : down);
                const Color expected = cut.area.contains(fileX, fileY) ? still.row(fileY)[fileX] : transparent;
                REQUIRE(colorAt(cutout, x, y) == premultiplied(expected));
                REQUIRE(mask.isSolid(x, y) == (expected.a >= 128));
            }
        }
    }
}

TEST_CASE("a cutout's border repeats its own edge, at any size, and never its neighbour") {
    const Image still = painted({64, 32}, [](Index x, Index) { return x < 32 ? red : blue; });
    const Cutout whole = cutOut(still, {.area = {0, 0, 32, 32}});
    CHECK(whole.pixels.size() == Extent{34, 34});
    for (const Index side : {32U, 11U, 4U, 1U}) {
        const Cutout reduced = reduce(whole, {side, side});
        CHECK(reduced.isOpaque);
        CHECK(std::ranges::all_of(reduced.pixels.pixels(), [](Color color) { return color == red; }));
    }
}

TEST_CASE("only what is not clear is kept, with a clear pixel round it") {
    const Image still = painted({20, 20}, [](Index x, Index y) { return x == 5 && y < 3 ? red : transparent; });
    const Cutout cutout = cutOut(still, {.area = {0, 0, 20, 20}});
    CHECK(cutout.area == PixelRect{4, 0, 3, 4});
    CHECK(!cutout.isOpaque);
    CHECK(reduce(cutOut(still, {.area = {10, 10, 8, 8}}), {2, 2}).area.isEmpty());
}

TEST_CASE("reducing keeps a frame's brightness and its place, and evens out fine stripes") {
    const auto stripes = [](Index x, Index y) { return x >= 64 && y >= 32 && x % 2 == 0 ? Color{} : transparent; };
    const Cutout reduced = reduce(cutOut(painted({128, 128}, stripes), {.area = {0, 0, 128, 128}}), {23, 16});
    for (Index x = 13; x < 22; ++x)
        CHECK(colorAt(reduced, x, 8).a == doctest::Approx(128).epsilon(0.03));
    CHECK(colorAt(reduced, 10, 8) == transparent);
    CHECK(colorAt(reduced, 16, 2) == transparent);
}
