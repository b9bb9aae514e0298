#include "app/platform/sleep.hpp"

#include <doctest/doctest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <thread>

using namespace sp::app;
using namespace std::chrono_literals;

// A slow machine can only widen the gap that this asks for.
TEST_CASE("time for which the process is stopped does not count as slept") {
    constexpr std::chrono::milliseconds stop = 100ms;
    const Wakeup started;
    const Wakeup wakeup;
    const pid_t child = fork();
    if (child == 0) {
        const auto began = std::chrono::steady_clock::now();
        started.signal();
        const auto slept = sleepUntilReady(std::array{wakeup.handle()}, 1h);
        _exit(std::chrono::steady_clock::now() - began - slept >= stop ? 0 : 1);
    }
    sleepUntilReady(std::array{started.handle()}, 1h);
    std::this_thread::sleep_for(20ms);
    int status = 0;
    kill(child, SIGSTOP);
    waitpid(child, &status, WUNTRACED);
    std::this_thread::sleep_for(stop + 1ms);
    kill(child, SIGCONT);
    wakeup.signal();
    waitpid(child, &status, 0);
    CHECK(status == 0);
}
