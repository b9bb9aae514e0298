#include "engine/sound/clips.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace sp::sound {
namespace {

class ClipReader final : public Decoder {
public:
    explicit ClipReader(std::shared_ptr<const Clip> clip) : clip_(std::move(clip)), rest_(clip_->frames) {}

    [[nodiscard]] int rate() const override { return clip_->rate; }
    [[nodiscard]] std::int64_t statedFrames() const override { return std::ssize(clip_->frames); }

    std::size_t read(std::span<Frame> frames) override {
        const std::size_t count = std::min(frames.size(), rest_.size());
        std::ranges::copy(rest_.first(count), frames.begin());
        rest_ = rest_.subspan(count);
        return count;
    }

    void rewind() override { rest_ = clip_->frames; }

private:
    std::shared_ptr<const Clip> clip_;
    std::span<const Frame> rest_;
};

/// Null if it is too long.
std::shared_ptr<const Clip> decodeClip(Decoder& decoder) {
    if (std::cmp_greater(decoder.statedFrames(), ClipCache::longestClip))
        return nullptr;
    Clip clip{decoder.rate(), {}};
    std::array<Frame, 1024> block;
    while (const std::size_t count = decoder.read(block)) {
        clip.frames.insert(clip.frames.end(), block.data(), block.data() + count);
        if (clip.frames.size() > ClipCache::longestClip)
            return nullptr;
    }
    clip.frames.shrink_to_fit();
    return std::make_shared<Clip>(std::move(clip));
}

} // namespace

std::unique_ptr<Decoder> ClipCache::open(const files::File& file) {
    auto entry = clips_.find(file.version());
    if (entry == clips_.end()) {
        std::shared_ptr<const Clip> clip = decodeClip(*openDecoder(file));
        const std::size_t size = clip ? clip->frames.size() * sizeof(Frame) : 0;
        if (bytes_ + size > budget)
            *this = {};
        bytes_ += size;
        entry = clips_.emplace(file.version(), std::move(clip)).first;
    }
    if (!entry->second)
        return openDecoder(file);
    return std::make_unique<ClipReader>(entry->second);
}

} // namespace sp::sound
