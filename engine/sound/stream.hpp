#pragma once

#include "engine/sound/decoder.hpp"

#include <array>

struct SpeexResamplerState_;

namespace sp::sound {

/// A sound at the mixer's rate, once or over and over. A loop is joined before its rate is changed, so the join is as
/// smooth as the file makes it.
class Stream {
public:
    Stream(std::unique_ptr<Decoder> decoder, bool loops);

    /// Returns how many frames it gave, which is fewer than there is room for only at the end.
    std::size_t read(std::span<Frame> frames);

private:
    bool refill();

    std::unique_ptr<Decoder> decoder_;
    bool loops_;
    /// Null for a sound that has the mixer's rate.
    std::unique_ptr<SpeexResamplerState_, void (*)(SpeexResamplerState_*)> resampler_;
    /// The frames of silence that will push the sound's last frames out of the resampler.
    std::size_t flushLeft_ = 0;
    std::array<Frame, 512> input_;
    std::size_t inputUsed_ = 0;
    std::size_t inputEnd_ = 0;
};

} // namespace sp::sound
