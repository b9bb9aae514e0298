#include "engine/sound/codecs.hpp"

#include "engine/base/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace sp::sound {
namespace {

using namespace std::string_view_literals;

/// A format that people bring and the player does not read, known by the bytes at an offset.
struct Signature {
    std::size_t offset;
    std::string_view bytes;
    std::string_view name;
};

constexpr std::array<Signature, 16> unsupportedFormats = {{
    {4, "ftypM4A", "M4A"},
    {4, "ftyp", "MP4 or M4A"},
    {0, "\xff\xf1", "AAC"},
    {0, "\xff\xf9", "AAC"},
    {0, "\x30\x26\xb2\x75", "WMA"},
    {0, "\x1a\x45\xdf\xa3", "WebM or Matroska"},
    {0, "\x0b\x77", "AC-3"},
    {0, "#!AMR", "AMR"},
    {0, "wvpk", "WavPack"},
    {0, "MThd", "MIDI"},
    {0, "Extended Module:", "XM tracker music"},
    {0, "IMPM", "IT tracker music"},
    {44, "SCRM", "S3M tracker music"},
    {1080, "M.K.", "MOD tracker music"},
    {28, "Speex   ", "Ogg Speex"},
    {29, "FLAC", "Ogg FLAC"},
}};

constexpr std::string_view advice = "export it again as WAV, Ogg Vorbis, Opus, FLAC or MP3";

/// The start of the file, past the ID3 tag that a file of any format may have been given.
std::string readHead(std::istream& stream) {
    std::string head;
    const auto readAt = [&](std::int64_t offset) {
        head.resize(2048);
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

unsigned byteAt(std::string_view bytes, std::size_t offset) {
    return offset < bytes.size() ? static_cast<unsigned char>(bytes[offset]) : 0;
}

/// Eleven bits that are all set, and then a layer, which AAC lacks.
bool startsWithMpegFrame(std::string_view head) {
    return byteAt(head, 0) == 0xff && byteAt(head, 1) >= 0xe0 && (byteAt(head, 1) & 0x06U) != 0;
}

/// Empty unless it is a format that is known and not supported.
std::string nameUnsupportedFormat(std::string_view head) {
    for (const Signature& format : unsupportedFormats) {
        if (head.size() > format.offset && head.substr(format.offset).starts_with(format.bytes))
            return std::string(format.name);
    }
    if (const std::size_t chunk = head.find("fmt "); head.starts_with("RIFF") && chunk < head.size()) {
        // None, PCM, Microsoft ADPCM, float, IMA ADPCM, and the one that leaves it to a later field.
        constexpr std::array plainCodecs = {0U, 1U, 2U, 3U, 0x11U, 0xfffeU};
        const unsigned codec = byteAt(head, chunk + 8) + 256 * byteAt(head, chunk + 9);
        if (std::ranges::count(plainCodecs, codec) == 0)
            return fmt::format("WAV with a rare compression (number {})", codec);
    }
    return {};
}

} // namespace

std::unique_ptr<Decoder> openDecoder(const files::File& file) {
    std::unique_ptr<std::istream> stream = file.open();
    const std::string head = readHead(*stream);
    std::unique_ptr<Decoder> decoder =
        startsWithMpegFrame(head) ? openWithMpg123(std::move(stream)) : openWithSndfile(std::move(stream));
    if (!decoder) {
        if (const std::string format = nameUnsupportedFormat(head); !format.empty())
            throw files::FileError(fmt::format("it is {}, which is not supported; {}", format, advice));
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
