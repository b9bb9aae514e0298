#include "engine/draw/composer.hpp"
#include "engine/gl/canvas.hpp"
#include "tests/support/generator.hpp"

#include <SFML/Window/Context.hpp>
#include <doctest/doctest.h>

#include <cstdlib>
#include <cstring>

using namespace sp;
using namespace sp::test;

TEST_CASE("a frame of which only the changes are drawn is the whole frame, pixel for pixel") {
    REQUIRE_MESSAGE(std::getenv("DISPLAY") != nullptr, "this test needs a display, which ctest gives it");
    constexpr Time length = 2 * second;
    constexpr Time frameTime = 33'333;
    const sf::Context context;
    const Folder folder;
    gl::Canvas patched;
    gl::Canvas whole;
    draw::Composer composer(2048);
    std::size_t frames = 0;
    for (Seed seed = 1; seed <= (isOptimised ? 16 : 3); ++seed) {
        CAPTURE(seed);
        const Extent size = seed % 2 == 0 ? Extent{800, 600} : Extent{701, 433};
        const std::vector<Input> inputs = generatedInputs(seed, length);
        Game game = startGenerated(folder, seed);
        for (Time time = 0; time < length; time += frameTime, ++frames) {
            game.advance(time, inputs);
            const draw::DrawList& list = composer.compose(game.world(), time, {game.world().scene(), size.vec()});
            whole.forget();
            const Image expected = whole.capture(list, size);
            const Image got = patched.capture(list, size);
            REQUIRE_MESSAGE(std::memcmp(got.row(0), expected.row(0), size.area() * sizeof(Color)) == 0, "at ", time);
        }
    }
    CHECK(whole.repairs() == 0);
    CHECK(patched.repairs() > frames / 2);
}
