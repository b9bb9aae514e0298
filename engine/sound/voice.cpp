#include "engine/sound/voice.hpp"

#include <algorithm>
#include <array>

namespace sp::sound {

Voice::Voice(const Cue& cue, std::unique_ptr<Decoder> decoder)
    : sound_(cue.sound), volume_(cue.ramp > 0 ? 0 : cue.volume), wantedLevel_(cue.level), level_(cue.level) {
    if (decoder)
        stream_.emplace(std::move(decoder), cue.type == Cue::Type::Loop);
    volume_.follow(cue.volume, cue.ramp);
}

void Voice::continueAs(const Cue& loop) {
    sound_ = loop.sound;
    wantedLevel_ = loop.level;
    volume_.follow(loop.volume, loop.ramp);
}

void Voice::follow(std::span<const SoundLevel> levels) {
    if (const auto given = std::ranges::find(levels, sound_.get(), &SoundLevel::sound); given != levels.end())
        wantedLevel_ = given->level;
    if (hasSounded_)
        level_.follow(wantedLevel_);
    else
        level_ = Fader(wantedLevel_);
}

void Voice::stop(Time ramp) {
    if (!hasSounded_ && ramp == 0)
        stream_.reset();
    else if (!stopsWithin(std::max(ramp, Fader::shortest)))
        volume_.fadeTo(0, ramp);
    isStopping_ = true;
}

void Voice::addTo(std::span<Frame> mix) {
    hasSounded_ = true;
    std::array<Frame, 256> block;
    while (stream_ && !mix.empty()) {
        const std::size_t wanted = std::min(mix.size(), block.size());
        const std::size_t got = stream_->read(std::span(block).first(wanted));
        for (std::size_t i = 0; i < got; ++i)
            mix[i] += block[i] * (volume_.next() * level_.next());
        mix = mix.subspan(got);
        if (got < wanted || (isStopping_ && volume_.isShut()))
            stream_.reset();
    }
}

} // namespace sp::sound
