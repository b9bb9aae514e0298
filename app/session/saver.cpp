#include "app/session/saver.hpp"

#include <algorithm>

namespace sp::app {

Saver::Saver(StoreFiles files, Executor executor)
    : files_(std::make_shared<StoreFiles>(std::move(files))), executor_(std::move(executor)),
      notices_(files_->takeNotices()) {}

void Saver::update(const StoreChanges& changes, Clock::time_point now) {
    queue_.add(changes);
    if (isReady(writing_))
        takeUp(writing_.get());
    if (std::optional<StoreChanges> due = writing_.valid() ? std::nullopt : queue_.takeDue(now))
        writing_ = runInBackground(executor_, [files = files_, all = std::move(*due)] { return files->write(all); });
}

std::optional<Clock::time_point> Saver::nextCheck() const {
    return writing_.valid() ? std::nullopt : queue_.nextCheck();
}

bool Saver::finish(const StoreChanges& changes) {
    queue_.add(changes);
    if (writing_.valid())
        takeUp(writing_.get());
    takeUp(files_->write(queue_.takeAll()));
    return !queue_.hasFailed();
}

void Saver::takeUp(StoreChanges failed) {
    queue_.noteFailed(std::move(failed));
    std::ranges::move(files_->takeNotices(), std::back_inserter(notices_));
}

} // namespace sp::app
