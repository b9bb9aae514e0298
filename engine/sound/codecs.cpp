#include "engine/sound/codecs.hpp"

#include "engine/base/limits.hpp"
#include "engine/files/other_formats.hpp"
#include "engine/sound/wave.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace sp::sound {
namespace {

constexpr std::string_view advice = "export it again as WAV, Ogg Vorbis, Opus, FLAC or MP3";

/// The start of the file, past the ID3 tag that a file of any format may have been given.
std::string readHead(std::istream& stream) {
    std::string head;
    const auto readAt = [&](std::int64_t offset) {
        head.resize(files::signatureBytes);
        seekBytes(stream, offset, SEEK_SET);
        head.resize(static_cast<std::size_t>(readBytes(stream, head.data(), std::ssize(head))));
    };
    readAt(0);
    constexpr std::size_t tagHeader = 10;
    if (head.starts_with("ID3") && head.size() >= tagHeader) {
        std::int64_t tagSize = 0;
        for (const char sevenBits : head.substr(6, 4))
            tagSize = tagSize * 128 + (sevenBits & 0x7f);
        readAt(tagSize + std::int64_t{tagHeader});
    }
    return head;
}

/// Eleven bits that are all set, and then a layer, which AAC lacks.
bool startsWithMpegFrame(std::string_view head) {
    const unsigned header = files::bigEndian(head.substr(0, 2));
    return header >= 0xffe0 && (header & 0x06U) != 0;
}

/// Throws FileError if it is a good file of a format that is not read.
void refuseOtherFormat(std::string_view head) {
    if (const files::OtherFormat* const other = files::recognise(head))
        throw files::FileError(other->refusal(advice));
    using enum WaveFormat::Codec;
    if (const std::optional<WaveFormat> wave = waveFormatOf(head);
        wave && wave->isCompressed() &&
        std::ranges::count(std::array{None, MicrosoftAdpcm, ImaAdpcm}, wave->codec) == 0)
        throw files::FileError(fmt::format("it is WAV with a rare compression (number {}), which is not supported; {}",
                                           static_cast<unsigned>(wave->codec), advice));
}

} // namespace

std::unique_ptr<Decoder> openDecoder(const files::File& file) {
    std::unique_ptr<std::istream> stream = file.open();
    const std::string head = readHead(*stream);
    std::unique_ptr<Decoder> decoder =
        startsWithMpegFrame(head) ? openWithMpg123(std::move(stream)) : openWithSndfile(std::move(stream));
    if (!decoder) {
        refuseOtherFormat(head);
        // Tagging programs leave padding before an MP3's first frame, and then only its name gives it away.
        if (file.path().extension() == ".mp3")
            decoder = openWithMpg123(file.open());
    }
    if (!decoder)
        throw files::FileError(fmt::format("it is damaged, or is not a sound; {}", advice));
    if (decoder->rate() > limits::soundRate)
        throw files::LimitError(
            fmt::format("it has {} samples a second, past the limit of {}", decoder->rate(), limits::soundRate));
    return decoder;
}

} // namespace sp::sound
