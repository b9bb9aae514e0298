#include "tests/app/session/support.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::app;
using namespace sp::test;

namespace {

/// Who has taken the latest press, and then its remarks.
std::string lastPress(const Playing& playing) {
    const std::span<const RunLog::Press> presses = playing.log->pressesUpTo(never);
    REQUIRE(!presses.empty());
    std::string words = presses.back().landing.words;
    for (const RunLog::Remark& remark : presses.back().remarks)
        words += " | " + remark.words;
    return words;
}

std::string afterClick(std::string_view scene) {
    Playing playing(scene, "0 click 5 5");
    return lastPress(playing);
}

std::string twoDoors(const std::string& above, int x) {
    return above + R"(<obj id="door" w="50" h="50" x=")" + std::to_string(x) + R"("><click/></obj>
        <obj x="100" w="50" h="50"><click pause="0"/></obj>)";
}

} // namespace

TEST_CASE("a press says who took it, which guard refused it with what values, and who took no notice") {
    CHECK(afterClick(R"~(<var id="keys" val="1"/><var id="got" list="'a', 'b'"/><obj id="gem" count="3"/>
        <obj id="door" w="9" h="9"><var id="tries"/><st id="shut">
          <click if="keys > 1 and tries == 0 and got[1] == 'c' and st == 'shut' and count(#gem, x == 0) > #gem[2].y"/>
          <click p="0"/><click do="tries += 1"/></st></obj>)~") ==
          "\"door\" | click, s.xml:3, refused: keys > 1 and tries == 0 and got[1] == 'c' and st == 'shut' and "
          "count(#gem, x == 0) > #gem[2].y\n"
          "count(#gem, ...) = 3, keys = 1, tries = 0, got[1] = 'b', st = 'shut', #gem[2].y = 0 | click, s.xml:4, "
          "refused: its p | click, s.xml:4, ran");
    CHECK(
        afterClick(
            R"(<obj id="a" w="9" h="9"><st id="busy"><time tm="9" go="ready"/></st><st id="ready"><click/></st></obj>)") ==
        R"(nothing | "a" takes no such press in its state "busy")");
    CHECK(afterClick(R"(<obj id="a" w="9" h="9"><click/></obj><obj modal="1"/>)") ==
          R"(nothing | "a" is beneath the object at s.xml:1, which is modal)");
    CHECK(afterClick(R"(<obj id="wall" w="9" h="9"/><obj id="a" w="9" h="9"/>)") ==
          R"(nothing | "a" has no click or drag)");
}

TEST_CASE("a drag says why its drop was refused") {
    Playing playing(R"(<obj id="a" w="9" h="9"><drag/><drop if="x > 50"/></obj>)", "0 press 5 5\n20 release 25 5");
    playing.session.seek(second);
    CHECK(lastPress(playing) == "\"a\" | drag, s.xml:1, ran | drop, s.xml:1, refused: x > 50\nx = 20");
}

TEST_CASE("an edit that makes a replayed press land on something else is told of once, with its time") {
    Playing playing(twoDoors("", 0), "1500 click 5 5\n2000 click 105 5\n2500 click 6 6");
    playing.session.seek(3 * second);
    playing.save("s.xml", twoDoors("\n\n<obj/>", 1));
    CHECK_FALSE(playing.log->takeStrayPresses());
    playing.save("s.xml", twoDoors("", 40));
    CHECK(playing.log->takeStrayPresses() ==
          R"(Since the edit, the press at 0:01.50 lands on nothing, not on "door". 1 later press lands elsewhere too)");
    CHECK(lastPress(playing) == R"(nothing | before the edit it landed on "door")");
    playing.save("s.xml", twoDoors("", 41));
    CHECK_FALSE(playing.log->takeStrayPresses());
    playing.save("s.xml", twoDoors("", 0));
    playing.session.restart();
    CHECK_FALSE(playing.log->takeStrayPresses());
}

TEST_CASE("each transition is logged once from the start, through rewinds and reloads") {
    const std::string blinker =
        R"(<obj><st id="a"><time tm="1000" go="b"/></st><st id="b"><time tm="1000" go="a"/><key code="A" go="a"/></st></obj>)";
    Playing playing(blinker);
    const auto logged = [&] { return playing.log->transitionsOf(playing.session.world()).size(); };
    playing.session.seek(3 * second);
    CHECK(logged() == 4);
    playing.session.seek(1500 * millisecond);
    CHECK(logged() == 2);
    playing.session.seek(4 * second);
    CHECK(logged() == 5);
    playing.save("s.xml", blinker + "<obj/>");
    CHECK(logged() == 5);
    playing.session.seek(1500 * millisecond);
    playing.send("key A");
    playing.session.seek(2600 * millisecond);
    CHECK(logged() == 4);
    playing.session.restart();
    CHECK(logged() == 1);
}
