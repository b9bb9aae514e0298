#include "app/shell/pacer.hpp"

#include <doctest/doctest.h>

using namespace sp::app;
using namespace std::chrono_literals;

namespace {

constexpr Clock::time_point start{};

} // namespace

TEST_CASE("all of a frame's time passes, and all of a sleep's, however long") {
    Pacer pacer(16ms, start);
    CHECK(pacer.beginTurn(start + 17ms, 0ms) == 17ms);
    CHECK(pacer.beginTurn(start + 217ms, 0ms) == 200ms);
    CHECK(pacer.beginTurn(start + 1h + 220ms, 1h) == 1h + 3ms);
}

TEST_CASE("of a stall or a suspend, 250 ms are made up, whether the scene was moving or at rest") {
    Pacer pacer(16ms, start);
    CHECK(pacer.beginTurn(start + 1min, 0ms) == 250ms);
    CHECK(pacer.beginTurn(start + 1h, 20s) == 20s + 250ms);
    CHECK(pacer.beginTurn(start + 1h + 16ms, 0ms) == 16ms);
}

TEST_CASE("the time of a load is dropped") {
    Pacer pacer(16ms, start);
    pacer.dropTimeUpTo(start + 100ms);
    CHECK(pacer.beginTurn(start + 116ms, 0ms) == 16ms);
}

TEST_CASE("a sleep lasts until something is due, and no turn comes sooner than a frame after the last") {
    Pacer pacer(16ms, start);
    pacer.beginTurn(start, 0ms);
    const Clock::time_point now = start + 2ms;
    CHECK(pacer.planSleep(now, start).wakeable == 0ms);
    CHECK(pacer.planSleep(now, start).notBefore == start + 16ms);
    CHECK(pacer.planSleep(now, start + 3s).wakeable == 2998ms);
    CHECK(pacer.planSleep(now, std::nullopt).wakeable > 1h);
    CHECK(pacer.planSleep(start + 1s, start + 500ms).wakeable == 0ms);
}

TEST_CASE("with nothing to draw, timers are served at half the frame rate") {
    Pacer pacer(16ms, start);
    for (unsigned turn = 0; turn < Pacer::turnsBeforeDozing; ++turn)
        pacer.beginTurn(start, 0ms);
    CHECK(pacer.planSleep(start, start + 10ms).wakeable == 32ms);
    pacer.noteActivity();
    CHECK(pacer.planSleep(start, start + 10ms).wakeable == 0ms);
}
