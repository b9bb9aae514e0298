#pragma once

#include "app/session/background.hpp"
#include "app/session/save_queue.hpp"
#include "app/session/store_files.hpp"

namespace sp::app {

/// Writes a run's changes to its storage in the background, in order, so that no frame waits for the disk.
class Saver {
public:
    Saver(StoreFiles files, Executor executor);

    /// Takes up a write that has ended, and starts the next. Call it then, and at nextCheck().
    void update(const StoreChanges& changes, Clock::time_point now);
    [[nodiscard]] std::optional<Clock::time_point> nextCheck() const;
    /// Writes all that is left, and waits for it. False if any of it has failed.
    bool finish(const StoreChanges& changes);

    std::vector<StoreNotice> takeNotices() { return std::exchange(notices_, {}); }

private:
    void takeUp(StoreChanges failed);

    /// A job that is under way has the use of it.
    std::shared_ptr<StoreFiles> files_;
    Executor executor_;
    std::future<StoreChanges> writing_;
    SaveQueue queue_;
    std::vector<StoreNotice> notices_;
};

} // namespace sp::app
