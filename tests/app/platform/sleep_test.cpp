#include "app/platform/sleep.hpp"

#include <doctest/doctest.h>

#include <array>

using namespace sp::app;
using namespace std::chrono_literals;

TEST_CASE("a sleep ends at its limit, or at a signal that came even before it began") {
    const Wakeup wakeup;
    const std::array handles = {-1, wakeup.handle()};
    CHECK(sleepUntilReady(handles, 2ms) == 2ms);
    wakeup.signal();
    CHECK(sleepUntilReady(handles, 1h) < 1h);
    CHECK(wakeup.take());
    CHECK(!wakeup.take());
}
