#include "engine/draw/composer.hpp"
#include "tests/engine/text/fonts.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::draw;
using namespace sp::test;

namespace {

struct Easel {
    Composer composer{2048};

    static std::string font(const std::string& name, const std::string& more = "") {
        return R"(<res id="f" file=")" + fontFolder + name + "\" " + more + "/>";
    }
    static Game stage(const std::string& scene) {
        Game game = startText(scene);
        game.advance(0);
        return game;
    }
    /// The scene is 800 x 600.
    const DrawList& compose(const Game& game, double zoom = 1) {
        return composer.compose(game.world(), game.now(), {game.world().scene(), Vec{800, 600} * zoom});
    }
};

} // namespace

TEST_CASE_FIXTURE(Easel, "text: chars reveals whole characters in the order of reading, where they will stay") {
    Game game = stage(R"(<obj chars="0" text="אב&#1463;ג"><tween chars="3" v="0.01"/></obj>)");
    std::vector<float> leftmost;
    for (const auto& [time, quads] : {std::pair{90, 0U}, {100, 1U}, {190, 1U}, {200, 3U}, {300, 4U}}) {
        game.advance(time * millisecond);
        const DrawList& list = compose(game);
        CHECK(list.quadCount() == quads);
        if (list.quadCount() > 0)
            leftmost.push_back(list.quads[0][0].x);
    }
    const DrawList& whole = compose(game);
    CHECK(leftmost.front() == whole.quads[whole.quadCount() - 1][0].x);
    CHECK(leftmost.back() < leftmost.front());
}

TEST_CASE_FIXTURE(Easel, "text: an emoji is not tinted and has no outline, but fades with its object") {
    const DrawList& list =
        compose(stage(font(emoji) + R"(<obj font="f" text="a😀" color="#f00" outline="#00f" al="0.5"/>)"));
    REQUIRE(list.quadCount() == 3);
    CHECK(list.quads[0][0].tint == Color{0, 0, 128, 128});
    CHECK(list.quads[1][0].tint == Color{128, 0, 0, 128});
    CHECK(list.quads[2][0].tint == Color{128, 128, 128, 128});
}

TEST_CASE_FIXTURE(Easel, "text: a font that is not smooth has one texel to a scene pixel, however large the window") {
    const Game game =
        stage(font(dejaVu, R"(smooth="0")") + R"(<obj font="f" size="16" w="99" align="center" text="ab"/>)");
    const DrawList& list = compose(game, 2.7);
    REQUIRE(list.quadCount() == 2);
    CHECK(list.batches.back().brush.filter == Filter::Sharp);
    for (const Corners& quad : {list.quads[0], list.quads[1]}) {
        CHECK(quad[1].x - quad[0].x == quad[1].u - quad[0].u);
        CHECK(quad[0].x == std::round(quad[0].x));
    }
}

TEST_CASE_FIXTURE(Easel, "text: a frame shows a changed text, and neither it nor the tick allocates") {
    Game game = stage(R"(<var id="n" val="1000"/><obj rich="1" outline="#000" text="[b]Score[/b], all told: {n}">
        <time tm="10" do="n += 7" time="0"/></obj>)");
    std::size_t before = 0;
    for (Time tick = 1; tick <= 600; ++tick) {
        game.advance(tick * tickLength);
        compose(game);
        before = tick == 300 ? allocations() : before;
    }
    CHECK(allocations() == before);
    const Index quads = compose(game).quadCount();
    game.advance(20 * second);
    CHECK(compose(game).quadCount() == quads + 2); // a fifth digit, and its outline
}
