#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <utility>

namespace sp::app {

/// Has a job run, sooner or later and on any thread. The window gives each a thread, and tests run them by hand.
using Executor = std::function<void(std::function<void()>)>;

/// Dropping the future gives the job up without waiting for it, so `work` must own all that it uses.
template <class Work>
auto runInBackground(const Executor& executor, Work work) {
    const auto task = std::make_shared<std::packaged_task<decltype(work())()>>(std::move(work));
    auto result = task->get_future();
    executor([task] { (*task)(); });
    return result;
}

template <class Result>
bool isReady(const std::future<Result>& result) {
    return result.valid() && result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

} // namespace sp::app
