#include "engine/sound/stream.hpp"

#include <speex/speex_resampler.h>

#include <algorithm>
#include <new>

namespace sp::sound {

Stream::Stream(std::unique_ptr<Decoder> decoder, bool loops)
    : decoder_(std::move(decoder)), loops_(loops), resampler_(nullptr, speex_resampler_destroy) {
    if (decoder_->rate() == mixRate)
        return;
    const auto rate = static_cast<spx_uint32_t>(decoder_->rate());
    resampler_.reset(speex_resampler_init(2, rate, mixRate, SPEEX_RESAMPLER_QUALITY_DEFAULT, nullptr));
    if (!resampler_)
        throw std::bad_alloc();
    speex_resampler_skip_zeros(resampler_.get());
    flushLeft_ = static_cast<std::size_t>(speex_resampler_get_input_latency(resampler_.get()));
}

std::size_t Stream::read(std::span<Frame> frames) {
    std::size_t done = 0;
    while (done < frames.size() && (inputUsed_ < inputEnd_ || refill())) {
        auto taken = static_cast<spx_uint32_t>(inputEnd_ - inputUsed_);
        auto given = static_cast<spx_uint32_t>(frames.size() - done);
        if (resampler_) {
            speex_resampler_process_interleaved_float(resampler_.get(), &input_[inputUsed_].left, &taken,
                                                      &frames[done].left, &given);
        } else {
            taken = given = std::min(taken, given);
            std::copy_n(&input_[inputUsed_], taken, &frames[done]);
        }
        inputUsed_ += taken;
        done += given;
    }
    return done;
}

bool Stream::refill() {
    inputUsed_ = 0;
    inputEnd_ = decoder_->read(input_);
    if (inputEnd_ == 0 && loops_) {
        decoder_->rewind();
        inputEnd_ = decoder_->read(input_);
    }
    if (inputEnd_ == 0) {
        inputEnd_ = std::min(flushLeft_, input_.size());
        flushLeft_ -= inputEnd_;
        input_.fill({});
    }
    return inputEnd_ > 0;
}

} // namespace sp::sound
