#pragma once

#include "app/session/clock.hpp"

#include <optional>

namespace sp::app {

/// Decides how much time passes in each turn of the window's loop, and how long to sleep after it. It reads no clock.
class Pacer {
public:
    /// After a stall or a suspend, this much is made up at most, and the rest is dropped.
    static constexpr std::chrono::milliseconds longestCatchUp{250};
    /// After this many turns with no event and nothing to draw, timers are served at half the frame rate, as waking is
    /// most of their cost.
    static constexpr unsigned turnsBeforeDozing = 30;

    struct Sleep {
        /// An event ends this part early. It is zero if something is due by the next frame.
        Clock::duration wakeable;
        /// The next turn starts no sooner, whatever happens: a pointer can report a thousand times a second, and that
        /// is no reason to draw so often.
        Clock::time_point notBefore;
    };

    Pacer(Clock::duration frameInterval, Clock::time_point now) : frameInterval_(frameInterval), lastTurn_(now) {}

    /// Returns the time to let pass. `slept` is how much of the last wakeable sleep was really spent waiting.
    Clock::duration beginTurn(Clock::time_point now, Clock::duration slept);
    /// Something in this turn, such as a load, took time that is not the scene's to make up.
    void dropTimeUpTo(Clock::time_point now) { lastTurn_ = now; }
    /// An event has come, or a frame has been drawn.
    void noteActivity() { quietTurns_ = 0; }

    /// `due` is when there is next anything to do; nothing if only an event can bring that.
    [[nodiscard]] Sleep planSleep(Clock::time_point now, std::optional<Clock::time_point> due) const;

private:
    Clock::duration frameInterval_;
    Clock::time_point lastTurn_;
    Clock::time_point turnBegan_;
    unsigned quietTurns_ = 0;
};

} // namespace sp::app
