#include "tests/app/session/support.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::app;
using namespace sp::test;

namespace {

/// Saves the scene, and leaves the session in the middle of the replay.
void startLongReplay(Playing& playing) {
    playing.clock.step = 10ms;
    playing.save("s.xml", std::string(busyScene) + "<obj/>");
    playing.clock.step = 0ms;
    REQUIRE(playing.session.transport().seekTarget);
}

} // namespace

TEST_CASE("scene time follows the wall's at the chosen speed, and stands still in a pause") {
    Playing playing(busyScene);
    Session& session = playing.session;
    session.update(1s);
    CHECK(session.transport().time == second);
    session.changeSpeed(2);
    session.update(1s);
    CHECK(session.transport().time == 5 * second);
    session.changeSpeed(-20);
    session.update(16s);
    CHECK(session.transport().time == 6 * second);
    session.changeSpeed(20);
    CHECK(session.transport().speed == 16);
    session.update(1s, 7 * second);
    CHECK(session.transport().time == 7 * second);
    session.setPaused(true);
    session.update(1s);
    CHECK(session.transport().time == 7 * second);
    CHECK(poseOf(session.timeline().game(), "a")[Channel::X] == doctest::Approx(700));
}

TEST_CASE("a step pauses and moves by a tick, but not to before the start") {
    Playing playing(busyScene);
    playing.session.step(-1);
    CHECK(playing.session.transport().time == 0);
    playing.session.step(1);
    playing.session.step(1);
    playing.session.step(-1);
    CHECK(playing.session.transport().time == tickLength);
    CHECK(playing.session.transport().isPaused);
}

TEST_CASE("a scene too slow to keep up gets a slice of each turn, and its backlog is dropped") {
    Playing playing(busyScene);
    playing.clock.step = 10ms;
    playing.session.update(10s);
    CHECK(playing.session.transport().time > 0);
    CHECK(playing.session.transport().time <= 4 * tickLength);
    const Time reached = playing.session.transport().time;
    playing.session.update(0s);
    CHECK(playing.session.transport().time == reached);
}

TEST_CASE("a session says how long it can be left alone") {
    Playing playing(R"(<obj><st id="a"><time tm="3000" go="b"/></st><st id="b"/></obj>)");
    Session& session = playing.session;
    CHECK(session.timeUntilWork(never) == 2990ms + 1us);
    CHECK(session.timeUntilWork(second) == 1s);
    session.changeSpeed(1);
    CHECK(session.timeUntilWork(second) == 500ms);
    session.setPaused(true);
    CHECK(!session.timeUntilWork(never));
    session.setPaused(false);
    session.update(2s);
    CHECK(!session.timeUntilWork(never));
}

TEST_CASE("cues are handed out once, and a rewind is silent") {
    Playing playing("<res id='ding' file='click.wav'/>"
                    "<obj><st><key code='A' play='0'/><play res='ding' if='t > 0'/></st></obj>");
    playing.session.update(1s);
    playing.send("key A");
    playing.session.update(1s);
    CHECK(playing.session.takeSounds().cues.size() == 1);
    CHECK(playing.session.takeSounds().cues.empty());
    playing.session.seek(0);
    playing.session.seek(2 * second);
    const SoundUpdate afterSeek = playing.session.takeSounds();
    CHECK(afterSeek.cues.empty());
    CHECK(afterSeek.isInterrupted);
    CHECK(!playing.session.takeSounds().isInterrupted);
}

TEST_CASE("what is let go during a reload's replay is released when it ends, and what is still held is not") {
    Playing playing(busyScene);
    playing.send("key A");
    playing.send("key B");
    playing.send("press 5 5");
    playing.session.update(1s);
    startLongReplay(playing);
    playing.send("keyup A");
    playing.send("release 30 40");
    playing.send("key C");
    playing.session.update(0s);
    playing.send("keyup C");
    CHECK(playing.script() == "10 key A\n10 key B\n10 press 5 5\n1010 keyup A\n1010 release 30 40\n");
    playing.send("keyup B");
    CHECK(playing.script().ends_with("1010 keyup B\n"));
}

TEST_CASE("a scene at rest is not left asleep with a release still to come") {
    Playing playing(busyScene);
    playing.send("key A");
    playing.session.update(1s);
    startLongReplay(playing);
    playing.send("keyup A");
    playing.save("s.xml", "<obj/>");
    CHECK(playing.session.timeUntilWork(never) == 0s);
    playing.session.update(0s);
    CHECK(playing.script() == "10 key A\n1010 keyup A\n");
}

TEST_CASE("taking over in the middle of an old press releases it first, where the pointer then was") {
    Playing playing(busyScene, "100 key A\n100 press 5 5\n200 move 7 7\n900 keyup A\n900 release 9 9");
    playing.session.update(500ms);
    playing.send("move 50 50");
    CHECK(playing.session.timeline().isReplaying());
    playing.send("key A");
    CHECK(playing.script() == "100 key A\n100 press 5 5\n200 move 7 7\n510 keyup A\n510 release 7 7\n510 key A\n");
}

TEST_CASE("each button is held by itself, and typing leaves the pointer where it was") {
    Playing playing(busyScene, "100 press 5 5\n100 press 6 6 right\n200 release 7 7\n300 type \"a\"\n900 move 0 0");
    playing.session.update(500ms);
    playing.send("type \"b\"");
    CHECK(playing.script().ends_with("300 type \"a\"\n510 release 7 7 right\n510 type \"b\"\n"));
}

TEST_CASE("a release after a rewind takes nothing over, and comes when the replay runs out") {
    Playing playing(busyScene);
    playing.session.update(1s);
    playing.send("key A");
    playing.session.update(1s);
    playing.session.seek(500 * millisecond);
    playing.send("keyup A");
    CHECK(playing.script() == "1010 key A\n");
    playing.session.update(600ms);
    CHECK(playing.script() == "1010 key A\n1110 keyup A\n");
}

TEST_CASE("a key held over a restart is not released in a run that never had it") {
    Playing playing(busyScene);
    playing.send("key A");
    playing.session.update(1s);
    playing.session.restart();
    playing.send("keyup A");
    playing.session.update(1s);
    CHECK(playing.script() == "");
}

TEST_CASE("an input file that ends with a key down leaves it down until the user does something") {
    Playing playing(busyScene, "100 key A");
    playing.session.update(1s);
    CHECK(playing.script() == "100 key A\n");
    playing.send("move 1 1");
    CHECK(playing.script() == "100 key A\n1010 keyup A\n1010 move 1 1\n");
}

TEST_CASE("a reload replays only from before the first visit to the scene that changed") {
    Playing playing(R"(<obj><st><key code="N" scene="next.xml"/><move dx="1" tm="10" move="0"/></st></obj>)",
                    "100000 key N");
    playing.folder.write("next.xml", busyScene);
    playing.clock.step = 1us;
    playing.session.update(101s);
    REQUIRE(playing.session.transport().time == 101 * second);

    playing.clock.step = 1s; // so that a slice is one tick
    playing.save("next.xml", R"(<obj id="a"><st><move dx="20" tm="10" move="0"/></st></obj>)");
    CHECK(playing.session.world().now() > 98 * second);
    CHECK(playing.session.world().now() < 100 * second);
    playing.clock.step = 0s;
    playing.session.update(0s);
    CHECK(playing.session.transport().time == 101 * second);
    CHECK(poseOf(playing.session.timeline().game(), "a")[Channel::X] == doctest::Approx(2000));

    playing.session.takeSounds();
    playing.save("unused.xml", busyScene);
    CHECK(!playing.session.takeSounds().isInterrupted);
}
