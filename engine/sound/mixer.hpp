#pragma once

#include "engine/sound/cache.hpp"
#include "engine/sound/voice.hpp"

#include <list>
#include <map>
#include <mutex>
#include <string>
#include <vector>

namespace sp::sound {

/// Cues in, samples out. It knows no device and no clock: its time is the frames that have been asked of it.
///
/// One thread may call mix() while another calls the rest. Files are opened outside the lock that they share, so a
/// sound that is slow to start does not starve those that are playing.
class Mixer {
public:
    /// Returns a message for each sound that could not be read. Such a sound is silent.
    std::vector<std::string> update(const SoundUpdate& update);
    /// Gives the next frames, at mixRate, and never past full scale.
    void mix(std::span<Frame> frames);

    /// Whether mix() has anything to give but silence.
    [[nodiscard]] bool isPlaying() const;
    /// How many frames mix() has given since it last had.
    [[nodiscard]] std::int64_t idleFrames() const;

private:
    /// A loop is known by its file, so it carries on into another scene, and starts anew when the file is saved.
    using Loops = std::map<files::Version, Voice>;

    Voice open(const Cue& cue, std::vector<std::string>& problems);
    void updateLoops(const SoundUpdate& update);
    void updateOneShots(std::span<const Cue> cues, std::size_t firstOpened, std::list<Voice>& opened);
    void stealVoices();
    [[nodiscard]] bool hasSound() const;
    void limit(Frame& frame);

    Cache cache_;

    /// mix() changes what is in the voices, but never which voices there are.
    mutable std::mutex mutex_;
    Loops loops_;
    /// Oldest first. A loop that has been stopped fades out among them.
    std::list<Voice> oneShots_;
    /// Shut while paused.
    Fader master_{1};
    float limiterGain_ = 1;
    std::int64_t idleFrames_ = 0;
};

} // namespace sp::sound
