#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::test;

TEST_CASE("live values, whens and frozen objects cost nothing while what they read stands still") {
    const std::vector<Input> inputs = inputsOf("10 move 5 5\n20 key A\n");
    for (const std::string scene : {
             R"(<obj x="{mouse.x}" w="9" h="9" sx="{1 + over}" glide="200"/>)",
             R"(<obj id="g" count="3"><move dx="i" tm="100"/></obj><obj x="{sum(#g, gx)}" text="{x}"/>)",
             R"(<obj w="{n}"><tween var="n" to="9" tm="100"/><when if="w > 5" do="n += 1"/></obj>)",
             R"(<obj><when if="idle > 300" do="n = 1"/><when if="t > 100 and n" do="n = 2"/></obj>)",
             R"xml(<obj id="a" w="9" h="9"><move dx="99" tm="50"/></obj>
                   <obj w="9" h="9"><when if="overlaps(#a)"/></obj>)xml",
             R"(<obj speed="{1 - n}"><key code="A" do="n = 1"/><obj text="{t}" y="{t}">
                <phys vx="1" if="x < 900"/><tween w="9" tm="900"/><when if="t > 900"/></obj></obj>)",
             R"(<obj><key code="B" repeat="1"/></obj>)",
         }) {
        INFO(scene);
        Game game = startText(R"(<var id="n"/>)" + scene);
        game.advance(second, inputs);
        CHECK(game.faults().text() == "");
        CHECK(game.nextWork(inputs) == never);
    }
}

TEST_CASE("a scene sleeps until just before a when on the clock turns true") {
    Game game = startText(R"(<obj><when if="idle > 60000"/></obj>)");
    game.advance(second);
    CHECK(game.nextWork({}) >= 60 * second - tickLength);
    CHECK(game.nextWork({}) <= 60 * second + tickLength);
}
