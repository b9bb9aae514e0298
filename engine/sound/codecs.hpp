#pragma once

#include "engine/sound/decoder.hpp"

#include <cstdint>
#include <cstdio>
#include <istream>

// The libraries behind openDecoder. Each function gives null for a stream that its library cannot read.
namespace sp::sound {

/// WAV, Ogg Vorbis, Opus, FLAC and AIFF, by libsndfile.
std::unique_ptr<Decoder> openWithSndfile(std::unique_ptr<std::istream> stream);

/// MP3, by mpg123. libsndfile reads it too, but cuts a file of variable bit rate short if no header gives its length.
std::unique_ptr<Decoder> openWithMpg123(std::unique_ptr<std::istream> stream);

/// A stream as C's fread sees it.
inline std::int64_t readBytes(std::istream& stream, void* bytes, std::int64_t count) {
    const std::int64_t got = stream.read(static_cast<char*>(bytes), static_cast<std::streamsize>(count)).gcount();
    stream.clear();
    return got;
}

/// A stream as C's lseek sees it.
inline std::int64_t seekBytes(std::istream& stream, std::int64_t offset, int whence) {
    const auto origin = whence == SEEK_SET ? std::ios::beg : whence == SEEK_CUR ? std::ios::cur : std::ios::end;
    const std::int64_t position = stream.seekg(offset, origin).tellg();
    stream.clear();
    return position;
}

} // namespace sp::sound
