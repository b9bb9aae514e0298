#pragma once

#include "engine/files/byte_order.hpp"

#include <algorithm>
#include <optional>

namespace sp::sound {

/// How a WAV file holds its samples.
struct WaveFormat {
    /// Microsoft's numbers. There are hundreds more.
    enum class Codec : std::uint16_t { None = 0, Pcm = 1, MicrosoftAdpcm = 2, Float = 3, ImaAdpcm = 0x11 };

    Codec codec;
    unsigned bitsPerSample;

    [[nodiscard]] bool isCompressed() const { return codec != Codec::Pcm && codec != Codec::Float; }
};

/// From a file's first bytes. Nothing if it is no WAV.
inline std::optional<WaveFormat> waveFormatOf(std::string_view bytes) {
    const std::size_t chunk = bytes.starts_with("RIFF") ? bytes.find("fmt ") : std::string_view::npos;
    if (chunk == std::string_view::npos)
        return std::nullopt;
    const auto number = [&](std::size_t at) {
        return files::littleEndian(bytes.substr(std::min(chunk + at, bytes.size()), 2));
    };
    constexpr unsigned namedLater = 0xfffe;
    return WaveFormat{static_cast<WaveFormat::Codec>(number(8) == namedLater ? number(32) : number(8)), number(22)};
}

} // namespace sp::sound
