#include "engine/sound/codecs.hpp"

#include <mpg123.h>

namespace sp::sound {
namespace {

class Mpg123Decoder final : public Decoder {
public:
    explicit Mpg123Decoder(std::unique_ptr<std::istream> stream) : stream_(std::move(stream)) {
        mpg123_param(handle_.get(), MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_SKIP_ID3V2, 0);
        mpg123_replace_reader_handle(
            handle_.get(),
            [](void* from, void* bytes, std::size_t count) {
                const auto wanted = static_cast<std::int64_t>(count);
                return static_cast<mpg123_ssize_t>(readBytes(*static_cast<std::istream*>(from), bytes, wanted));
            },
            [](void* from, off_t offset, int whence) {
                return static_cast<off_t>(seekBytes(*static_cast<std::istream*>(from), offset, whence));
            },
            nullptr);
        acceptOnly(anyRate);
        if (open())
            acceptOnly(rate_); // so that mpg123 converts any later frames of another rate
    }

    [[nodiscard]] int rate() const override { return static_cast<int>(rate_); }
    [[nodiscard]] std::int64_t statedFrames() const override { return mpg123_length(handle_.get()); }

    std::size_t read(std::span<Frame> frames) override {
        std::size_t bytes = 0;
        while (mpg123_read(handle_.get(), frames.data(), frames.size_bytes(), &bytes) == MPG123_NEW_FORMAT &&
               bytes == 0) {
        }
        return bytes / sizeof(Frame);
    }

    void rewind() override { open(); }

private:
    static constexpr long anyRate = 0;

    void acceptOnly(long rate) {
        mpg123_format_none(handle_.get());
        mpg123_format2(handle_.get(), rate, MPG123_STEREO, MPG123_ENC_FLOAT_32);
    }

    bool open() {
        seekBytes(*stream_, 0, SEEK_SET);
        return mpg123_open_handle(handle_.get(), stream_.get()) == MPG123_OK &&
               mpg123_getformat(handle_.get(), &rate_, nullptr, nullptr) == MPG123_OK;
    }

    std::unique_ptr<std::istream> stream_;
    std::unique_ptr<mpg123_handle, void (*)(mpg123_handle*)> handle_{mpg123_new(nullptr, nullptr), mpg123_delete};
    long rate_ = 0;
};

} // namespace

std::unique_ptr<Decoder> openWithMpg123(std::unique_ptr<std::istream> stream) {
    auto decoder = std::make_unique<Mpg123Decoder>(std::move(stream));
    return decoder->rate() > 0 ? std::move(decoder) : nullptr;
}

} // namespace sp::sound
