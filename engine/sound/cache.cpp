#include "engine/sound/cache.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace sp::sound {
namespace {

class SamplesReader final : public Decoder {
public:
    explicit SamplesReader(std::shared_ptr<const Samples> samples)
        : samples_(std::move(samples)), rest_(samples_->frames) {}

    [[nodiscard]] int rate() const override { return samples_->rate; }
    [[nodiscard]] std::int64_t statedFrames() const override { return std::ssize(samples_->frames); }

    std::size_t read(std::span<Frame> frames) override {
        const std::size_t count = std::min(frames.size(), rest_.size());
        std::ranges::copy(rest_.first(count), frames.begin());
        rest_ = rest_.subspan(count);
        return count;
    }

    void rewind() override { rest_ = samples_->frames; }

private:
    std::shared_ptr<const Samples> samples_;
    std::span<const Frame> rest_;
};

/// A file that is cut short can state any length. Were it streamed as a loop, it would be opened again every few
/// frames.
constexpr std::size_t shortestStreamed = 8192;

/// Null if it is too long.
std::shared_ptr<const Samples> decodeWhole(Decoder& decoder) {
    const bool isStatedLong = std::cmp_greater(decoder.statedFrames(), Cache::longestKept);
    Samples samples{decoder.rate(), {}};
    std::array<Frame, 1024> block;
    while (const std::size_t count = decoder.read(block)) {
        samples.frames.insert(samples.frames.end(), block.data(), block.data() + count);
        if (samples.frames.size() > (isStatedLong ? shortestStreamed : Cache::longestKept))
            return nullptr;
    }
    samples.frames.shrink_to_fit();
    return std::make_shared<Samples>(std::move(samples));
}

} // namespace

std::unique_ptr<Decoder> Cache::open(const files::File& file) {
    auto entry = kept_.find(file.version());
    if (entry == kept_.end()) {
        std::shared_ptr<const Samples> samples = decodeWhole(*openDecoder(file));
        const std::size_t size = samples ? samples->frames.size() * sizeof(Frame) : 0;
        if (bytes_ + size > budget)
            *this = {};
        bytes_ += size;
        entry = kept_.emplace(file.version(), std::move(samples)).first;
    }
    if (!entry->second)
        return openDecoder(file);
    return std::make_unique<SamplesReader>(entry->second);
}

} // namespace sp::sound
