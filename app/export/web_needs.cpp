#include "app/export/web_needs.hpp"

#include "app/export/web_fonts.hpp"
#include "engine/files/encoding.hpp"
#include "engine/load/assets/fonts.hpp"
#include "engine/picture/formats/format.hpp"
#include "engine/sound/decoder.hpp"
#include "engine/sound/wave.hpp"

namespace sp::app {
namespace {

using files::bigEndian;

bool isPlainTrueType(std::string_view font) {
    return hasAnyTable(font, {"glyf"}) &&
           !hasAnyTable(font, {"fvar", "COLR", "CBDT", "EBDT", "sbix", "morx", "mort", "kerx", "trak"});
}

/// Ogg, FLAC, MP3, and WAV that is not compressed and has samples of at most 32 bits.
bool isUsualSound(std::string_view bytes) {
    if (const std::optional<sound::WaveFormat> wave = sound::waveFormatOf(bytes))
        return !wave->isCompressed() && wave->bitsPerSample <= 32;
    return bytes.starts_with("OggS") || bytes.starts_with("fLaC") || bytes.starts_with("ID3") ||
           bytes.starts_with('\xff');
}

/// Baseline or progressive. Browsers do not read arithmetic coding.
bool isUsualJpeg(std::string_view bytes) {
    for (std::size_t at = 2; at + 4 <= bytes.size(); at += 2 + bigEndian(bytes.substr(at + 2, 2))) {
        if (const unsigned marker = bigEndian(bytes.substr(at, 2)); marker >= 0xffc0 && marker <= 0xffc2)
            return true;
    }
    return false;
}

} // namespace

bool suitsLeanPlayer(const files::Path& name, std::string_view bytes) {
    if (load::Fonts::hasFontExtension(name))
        return isPlainTrueType(bytes);
    if (sound::hasSoundExtension(name))
        return isUsualSound(bytes);
    if (picture::jpeg.matches(bytes))
        return isUsualJpeg(bytes);
    std::string text(bytes);
    return picture::png.matches(bytes) || !files::decode(text);
}

} // namespace sp::app
