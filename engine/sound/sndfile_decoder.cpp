#include "engine/files/byte_order.hpp"
#include "engine/sound/codecs.hpp"

#include <sndfile.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>
#include <vector>

namespace sp::sound {
namespace {

// Where a channel's speaker stands, as a letter: L and R in front, C in the centre, l and r at the side or behind,
// S for the subwoofer, and M for the only one.

char speakerOf(int sndfileChannel) {
    switch (sndfileChannel) {
    case SF_CHANNEL_MAP_LEFT:
    case SF_CHANNEL_MAP_FRONT_LEFT:
    case SF_CHANNEL_MAP_FRONT_LEFT_OF_CENTER: return 'L';
    case SF_CHANNEL_MAP_RIGHT:
    case SF_CHANNEL_MAP_FRONT_RIGHT:
    case SF_CHANNEL_MAP_FRONT_RIGHT_OF_CENTER: return 'R';
    case SF_CHANNEL_MAP_REAR_LEFT:
    case SF_CHANNEL_MAP_SIDE_LEFT:
    case SF_CHANNEL_MAP_TOP_FRONT_LEFT:
    case SF_CHANNEL_MAP_TOP_REAR_LEFT: return 'l';
    case SF_CHANNEL_MAP_REAR_RIGHT:
    case SF_CHANNEL_MAP_SIDE_RIGHT:
    case SF_CHANNEL_MAP_TOP_FRONT_RIGHT:
    case SF_CHANNEL_MAP_TOP_REAR_RIGHT: return 'r';
    case SF_CHANNEL_MAP_LFE: return 'S';
    default: return 'C';
    }
}

/// The usual mix down to stereo, except that the subwoofer is kept, so that no channel goes unheard.
Frame gainsOf(char speaker) {
    constexpr float halfPower = 0.70710678F;
    switch (speaker) {
    case 'M': return {1, 1};
    case 'L': return {1, 0};
    case 'R': return {0, 1};
    case 'l': return {halfPower, 0};
    case 'r': return {0, halfPower};
    case 'S': return {0.5F, 0.5F};
    default: return {halfPower, halfPower};
    }
}

/// How loud each channel is on the left and on the right.
std::vector<Frame> downmixOf(SNDFILE* file, const SF_INFO& info) {
    // A file that does not name its speakers has its format's order for that many channels.
    using Orders = std::array<std::string_view, 8>;
    constexpr Orders waveOrders = {"M", "LR", "LRC", "LRlr", "LRClr", "LRCSlr", "LRCSClr", "LRCSlrlr"};
    constexpr Orders oggOrders = {"M", "LR", "LCR", "LRlr", "LCRlr", "LCRlrS", "LCRlrCS", "LCRlrlrS"};
    const Orders& orders = (info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG ? oggOrders : waveOrders;

    const auto channels = static_cast<std::size_t>(info.channels);
    std::vector<int> named(channels);
    const bool isNamed = channels > 2 && sf_command(file, SFC_GET_CHANNEL_MAP_INFO, named.data(),
                                                    static_cast<int>(channels * sizeof(int))) == SF_TRUE;
    std::vector<Frame> downmix;
    for (std::size_t i = 0; i < channels; ++i)
        downmix.push_back(gainsOf(isNamed                     ? speakerOf(named[i])
                                  : channels <= orders.size() ? orders[channels - 1][i]
                                                              : 'C'));
    return downmix;
}

/// ADPCM comes in whole blocks. The padding of the last would be a gap in a loop, so the `fact` chunk's count stands.
sf_count_t lengthOf(SNDFILE* file, const SF_INFO& info) {
    const int codec = info.format & SF_FORMAT_SUBMASK;
    if (codec != SF_FORMAT_MS_ADPCM && codec != SF_FORMAT_IMA_ADPCM)
        return info.frames;
    std::array<char, 4> bytes{};
    SF_CHUNK_INFO chunk{"fact", 4, bytes.size(), bytes.data()};
    if (const SF_CHUNK_ITERATOR* const found = sf_get_chunk_iterator(file, &chunk))
        sf_get_chunk_data(found, &chunk);
    const sf_count_t stated = files::littleEndian({bytes.data(), bytes.size()});
    constexpr sf_count_t longestBlock = 8192; // some programs write a count that is far out
    return stated > 0 && info.frames - stated < longestBlock ? stated : info.frames;
}

class SndfileDecoder final : public Decoder {
public:
    explicit SndfileDecoder(std::unique_ptr<std::istream> stream) : stream_(std::move(stream)) {
        open();
        rate_ = file_ ? info_.samplerate : 0;
    }

    [[nodiscard]] int rate() const override { return rate_; }
    [[nodiscard]] std::int64_t statedFrames() const override { return info_.frames; }

    std::size_t read(std::span<Frame> frames) override {
        if (!file_)
            return 0;
        const std::size_t room = std::min(frames.size(), samples_.size() / downmix_.size());
        const sf_count_t wanted = std::min(static_cast<sf_count_t>(room), framesLeft_);
        const sf_count_t got = std::max<sf_count_t>(sf_readf_float(file_.get(), samples_.data(), wanted), 0);
        framesLeft_ -= got;
        const float* sample = samples_.data();
        for (Frame& frame : frames.first(static_cast<std::size_t>(got))) {
            frame = {};
            for (const Frame gains : downmix_)
                frame += gains * tamed(*sample++);
        }
        return static_cast<std::size_t>(got);
    }

    /// It starts afresh, as some codecs cannot seek.
    void rewind() override { open(); }

private:
    /// A float file can hold anything, and one sample that is not a number would spread through the whole mix.
    static float tamed(float sample) { return std::isnan(sample) ? 0 : std::clamp(sample, -16.0F, 16.0F); }

    static std::istream& streamOf(void* user) { return *static_cast<std::istream*>(user); }

    void open() {
        SF_VIRTUAL_IO io{
            [](void* user) -> sf_count_t {
                const std::int64_t position = seekBytes(streamOf(user), 0, SEEK_CUR);
                const std::int64_t size = seekBytes(streamOf(user), 0, SEEK_END);
                seekBytes(streamOf(user), position, SEEK_SET);
                return size;
            },
            [](sf_count_t by, int whence, void* user) -> sf_count_t { return seekBytes(streamOf(user), by, whence); },
            [](void* to, sf_count_t count, void* user) -> sf_count_t { return readBytes(streamOf(user), to, count); },
            nullptr,
            [](void* user) -> sf_count_t { return streamOf(user).tellg(); },
        };
        file_.reset();
        info_ = {};
        seekBytes(*stream_, 0, SEEK_SET);
        file_.reset(sf_open_virtual(&io, SFM_READ, &info_, stream_.get()));
        if (file_) {
            downmix_ = downmixOf(file_.get(), info_);
            framesLeft_ = lengthOf(file_.get(), info_);
        }
    }

    std::unique_ptr<std::istream> stream_;
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file_{nullptr, sf_close};
    SF_INFO info_{};
    int rate_ = 0;
    sf_count_t framesLeft_ = 0;
    std::vector<Frame> downmix_;
    /// Room for a few frames of the 1,024 channels that libsndfile allows.
    std::array<float, 4096> samples_{};
};

} // namespace

std::unique_ptr<Decoder> openWithSndfile(std::unique_ptr<std::istream> stream) {
    auto decoder = std::make_unique<SndfileDecoder>(std::move(stream));
    return decoder->rate() > 0 ? std::move(decoder) : nullptr;
}

} // namespace sp::sound
