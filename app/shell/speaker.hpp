#pragma once

#include "app/session/clock.hpp"
#include "engine/sound/mixer.hpp"

#include <cstdint>
#include <optional>

namespace sp::app {

/// Feeds the mixer's samples to the sound device. The device is opened at the first sound and closed after a silence,
/// as it uses CPU while it is open. Without one, nothing is played.
class Speaker {
public:
    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker() { close(); }

    void play(const SoundUpdate& update, Clock::time_point now);
    /// When play() should be called, even if nothing happens.
    [[nodiscard]] std::optional<Clock::time_point> nextCheck() const { return nextCheck_; }

private:
    void open();
    void close();

    sound::Mixer mixer_;
    /// 0 while it is closed.
    std::uint32_t device_ = 0;
    bool lacksDevice_ = false;
    std::optional<Clock::time_point> nextCheck_;
};

} // namespace sp::app
