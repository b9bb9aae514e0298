#pragma once

#include "app/session/clock.hpp"
#include "app/session/store_changes.hpp"

#include <optional>
#include <utility>

namespace sp::app {

/// Says when a run's changes are to be written. A slot is due at once. Lasting variables wait for a second after the
/// last write, as one may change at every tick. What has failed goes again with the next change.
class SaveQueue {
public:
    void add(const StoreChanges& changes) { waiting_.add(changes); }
    /// What a write of all that was taken has returned.
    void noteFailed(StoreChanges failed) { failed_ = std::move(failed); }
    [[nodiscard]] bool hasFailed() const { return !failed_.empty(); }

    /// When to call takeDue() again, if nothing is added.
    [[nodiscard]] std::optional<Clock::time_point> nextCheck() const {
        return waiting_.empty() ? std::nullopt : std::optional(restsUntil_);
    }
    std::optional<StoreChanges> takeDue(Clock::time_point now) {
        if (waiting_.empty() || (waiting_.slots.empty() && now < restsUntil_))
            return std::nullopt;
        restsUntil_ = now + std::chrono::seconds(1);
        return takeAll();
    }
    StoreChanges takeAll() {
        failed_.add(std::exchange(waiting_, {}));
        return std::exchange(failed_, {});
    }

private:
    StoreChanges failed_;
    StoreChanges waiting_;
    Clock::time_point restsUntil_;
};

} // namespace sp::app
