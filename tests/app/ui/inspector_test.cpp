#include "app/ui/inspector.hpp"
#include "tests/app/session/support.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::app;
using namespace sp::test;

TEST_CASE("a press takes hold of the topmost object, unless the picked one was reached through that") {
    const Playing playing(
        R"(<obj id="backdrop" w="99" h="99"/><obj id="a" w="9" h="9"/><obj id="b" x="20" w="9" h="9"/>)");
    const World& world = playing.session.world();
    Inspector inspector;
    const auto pickedAfter = [&](Vec point, bool moves) {
        inspector.pick(world, point);
        inspector.endPick(world, moves);
        return world.scene().idOf(inspector.pickedIn(world));
    };
    const auto click = [&](Vec point) { return pickedAfter(point, false); };
    const auto drag = [&](Vec point) { return pickedAfter(point, true); };

    CHECK(click({50, 50}) == "backdrop");
    CHECK(drag({5, 5}) == "a");
    CHECK(click({5, 5}) == "backdrop");
    CHECK(drag({5, 5}) == "backdrop");
    CHECK(click({5, 5}) == "a");
    CHECK(click({5, 5}) == "backdrop");
    CHECK(drag({25, 5}) == "b");
}

TEST_CASE("the picked object stays picked over a reload, before that is drawn") {
    const Playing before(R"(<obj id="a" w="9" h="9"/>)");
    const Playing after(R"(<obj id="new"/><obj id="a" w="9" h="9"/>)");
    Inspector inspector;
    inspector.pick(before.session.world(), {5, 5});
    CHECK(inspector.pickedIn(after.session.world()) == ObjectId{1});
}
