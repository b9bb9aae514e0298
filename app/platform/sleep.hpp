#pragma once

#include <chrono>
#include <span>

namespace sp::app {

/// What a service gives so that a sleep ends when it has news. A negative one never does.
using WaitHandle = int;

/// Sleeps until one of `handles` has news, or `most` has passed. Returns how long it slept, which leaves out any time
/// for which the process or the machine was suspended.
std::chrono::microseconds sleepUntilReady(std::span<const WaitHandle> handles, std::chrono::microseconds most);

/// Lets other threads end a sleep.
class Wakeup {
public:
    Wakeup();
    Wakeup(const Wakeup&) = delete;
    Wakeup& operator=(const Wakeup&) = delete;
    ~Wakeup();

    /// From any thread. The handle has news until take() is called.
    void signal() const;
    /// Whether there has been a signal since the last call.
    bool take() const;
    [[nodiscard]] WaitHandle handle() const { return handle_; }

private:
    WaitHandle handle_;
};

} // namespace sp::app
