#pragma once

#include "app/session/clock.hpp"
#include "engine/sim/journal.hpp"

#include <SFML/Audio/SoundBuffer.hpp>
#include <SFML/Audio/SoundSource.hpp>

#include <filesystem>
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
    /// Ends the loops whose files have been saved since, so that update() starts them anew.
    void dropChangedLoops();

    /// When update() should be called, even if nothing happens.
    [[nodiscard]] std::optional<Clock::time_point> nextCheck() const;

private:
    struct Voice {
        std::filesystem::path file;
        std::filesystem::file_time_type saved;
        bool loops;
        /// Outlives the source that plays it.
        std::shared_ptr<const sf::SoundBuffer> buffer;
        std::unique_ptr<sf::SoundSource> source;
    };

    void start(const Cue& cue);
    bool openDevice();

    /// SFML keeps the device open for as long as any buffer lives.
    std::optional<sf::SoundBuffer> silence_;
    std::map<std::filesystem::path, std::shared_ptr<const sf::SoundBuffer>> buffers_;
    std::list<Voice> voices_;
    bool lacksDevice_ = false;
    bool paused_ = false;
    Clock::time_point lastHeard_;
};

} // namespace sp::app
