// The browser decodes sounds. No run can tell, as nothing flows back from the mixer.
#include "app/web/page.hpp"
#include "engine/sound/codecs.hpp"

#include <algorithm>
#include <limits>

namespace sp::sound {
namespace {

class BrowserDecoder final : public Decoder {
public:
    BrowserDecoder(const files::Path& name, std::string_view bytes)
        : sound_(web::page::openSound(name.text().c_str(), bytes.data(), bytes.size())) {}
    BrowserDecoder(const BrowserDecoder&) = delete;
    BrowserDecoder& operator=(const BrowserDecoder&) = delete;
    ~BrowserDecoder() override { web::page::closeSound(sound_); }

    [[nodiscard]] int rate() const override { return web::page::soundRate(sound_); }
    /// The page keeps the samples, so the mixer need not keep them as well.
    [[nodiscard]] std::int64_t statedFrames() const override { return std::numeric_limits<std::int64_t>::max(); }

    std::size_t read(std::span<Frame> frames) override {
        const int count = web::page::readSound(sound_, position_, &frames.data()->left, frames.size());
        if (count < 0) { // it starts late, and loses nothing
            std::ranges::fill(frames, Frame{});
            return frames.size();
        }
        position_ += static_cast<std::size_t>(count);
        return static_cast<std::size_t>(count);
    }

    void rewind() override { position_ = 0; }

private:
    int sound_;
    std::size_t position_ = 0;
};

} // namespace

/// The full player has libsndfile too, for AIFF and ADPCM, which not every browser reads.
std::unique_ptr<Decoder> openDecoder(const files::File& file) {
    if (std::unique_ptr<Decoder> decoder = openWithSndfile(file.open()))
        return decoder;
    return std::make_unique<BrowserDecoder>(file.identity(), file.read());
}

} // namespace sp::sound
