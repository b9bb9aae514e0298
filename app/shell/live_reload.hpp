#pragma once

#include "app/platform/file_watcher.hpp"
#include "app/session/project.hpp"

namespace sp::app {

/// Tells a project when one of its files has been saved.
class LiveReload {
public:
    void update(Project& project, Clock::time_point now) {
        const WatchList::News news = project.takeFilesToWatch();
        if (news.replacesAll)
            watcher_.clear();
        watcher_.add(news.files);
        if (watcher_.needsPolling() && now >= nextPoll_) {
            nextPoll_ = now + std::chrono::seconds(1);
            watcher_.poll();
        }
        if (watcher_.takeChange())
            project.noteFileChange();
    }

    /// When update() should be called, even if handle() has no news.
    [[nodiscard]] std::optional<Clock::time_point> nextCheck() const {
        return watcher_.needsPolling() ? std::optional(nextPoll_) : std::nullopt;
    }
    [[nodiscard]] WaitHandle handle() const { return watcher_.handle(); }

private:
    FileWatcher watcher_;
    Clock::time_point nextPoll_;
};

} // namespace sp::app
