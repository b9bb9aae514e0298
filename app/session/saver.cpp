#include "app/session/saver.hpp"

#include <algorithm>

namespace sp::app {
namespace {

constexpr std::chrono::seconds restBetweenWrites{1};

} // namespace

Saver::Saver(StoreFiles files, Executor executor)
    : files_(std::make_shared<StoreFiles>(std::move(files))), executor_(std::move(executor)),
      notices_(files_->takeNotices()) {}

void Saver::update(const StoreChanges& changes, Clock::time_point now) {
    waiting_.add(changes);
    if (isReady(writing_))
        takeUp(writing_.get());
    if (writing_.valid() || waiting_.empty() || (waiting_.slots.empty() && now < restsUntil_))
        return;
    restsUntil_ = now + restBetweenWrites;
    writing_ = runInBackground(executor_, [files = files_, all = takeAll()] { return files->write(all); });
}

std::optional<Clock::time_point> Saver::nextCheck() const {
    return writing_.valid() || waiting_.empty() ? std::nullopt : std::optional(restsUntil_);
}

bool Saver::finish(const StoreChanges& changes) {
    waiting_.add(changes);
    if (writing_.valid())
        takeUp(writing_.get());
    takeUp(files_->write(takeAll()));
    return failed_.empty();
}

void Saver::takeUp(StoreChanges failed) {
    failed_ = std::move(failed);
    std::ranges::move(files_->takeNotices(), std::back_inserter(notices_));
}

StoreChanges Saver::takeAll() {
    failed_.add(std::exchange(waiting_, {}));
    return std::exchange(failed_, {});
}

} // namespace sp::app
