#pragma once

#include "app/window/clock.hpp"
#include "engine/sim/journal.hpp"

#include <SFML/Audio/SoundBuffer.hpp>
#include <SFML/Audio/SoundSource.hpp>

#include <list>
#include <map>

namespace sp::app {

/// Plays a run's sounds. The device is opened at the first sound and closed after a silence, as it uses CPU while
/// it is open. Without one, nothing is played.
class Mixer {
public:
    /// Plays the cues, and makes the loops that are playing be exactly `loops`.
    void update(std::span<const Cue> cues, std::span<const Cue> loops);
    void setPaused(bool paused);
    /// Ends the sounds that are not loops, and forgets what was read from files.
    void hush();

    /// When update() should be called, even if nothing happens.
    [[nodiscard]] std::optional<Clock::time_point> nextCheck() const;

private:
    struct Voice {
        std::filesystem::path file;
        bool loops;
        /// Outlives the source that plays it.
        std::shared_ptr<const sf::SoundBuffer> buffer;
        std::unique_ptr<sf::SoundSource> source;
    };

    void start(const Cue& cue);
    bool hasDevice();

    std::map<std::filesystem::path, std::shared_ptr<const sf::SoundBuffer>> buffers_;
    std::list<Voice> voices_;
    std::optional<bool> hasDevice_;
    bool paused_ = false;
    Clock::time_point lastHeard_;
};

} // namespace sp::app
