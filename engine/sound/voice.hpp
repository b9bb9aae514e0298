#pragma once

#include "engine/sound/cue.hpp"
#include "engine/sound/fader.hpp"
#include "engine/sound/stream.hpp"

#include <optional>

namespace sp::sound {

/// One sound that is playing.
class Voice {
public:
    /// With no decoder it has ended already.
    Voice(const Cue& cue, std::unique_ptr<Decoder> decoder);

    /// Carries on as this loop, which has the same file.
    void continueAs(const Cue& loop);
    /// Takes the level that is given for its sound, if any is.
    void follow(std::span<const SoundLevel> levels);
    /// Fades out and ends. A stop that is under way is never made slower.
    void stop(Time ramp = 0);
    /// Adds its next frames to these.
    void addTo(std::span<Frame> mix);

    [[nodiscard]] const files::File& file() const { return sound_->file; }
    [[nodiscard]] bool hasEnded() const { return !stream_; }
    /// It has ended, or is stopping as fast as it can.
    [[nodiscard]] bool isCutOff() const { return hasEnded() || stopsWithin(Fader::shortest); }

private:
    [[nodiscard]] bool stopsWithin(Time time) const { return isStopping_ && volume_.framesLeft() <= framesIn(time); }

    std::shared_ptr<const Sound> sound_;
    std::optional<Stream> stream_;
    /// The `vol` of the `play`, and its ramps.
    Fader volume_;
    /// The `vol` of the `res`: where it is going, and where it is.
    double wantedLevel_;
    Fader level_;
    bool isStopping_ = false;
    bool hasSounded_ = false;
};

} // namespace sp::sound
