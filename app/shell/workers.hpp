#pragma once

#include "app/platform/sleep.hpp"
#include "app/session/background.hpp"

#include <future>
#include <list>

namespace sp::app {

/// Runs each job on a thread of its own, and wakes the window's loop when one ends.
class Workers {
public:
    /// It must not outlive this.
    Executor executor() {
        return [this](std::function<void()> job) {
            running_.remove_if(isReady<void>);
            running_.push_back(std::async(std::launch::async, [this, job = std::move(job)]() mutable {
                std::exchange(job, {})(); // what a job that was given up has made is freed here, off the main thread
                wakeup_.signal();
            }));
        };
    }

    [[nodiscard]] const Wakeup& wakeup() const { return wakeup_; }

private:
    Wakeup wakeup_;
    /// Destroying one waits for its thread.
    std::list<std::future<void>> running_;
};

} // namespace sp::app
