#pragma once

#include "engine/picture/formats/format.hpp"

#include <optional>

namespace sp::picture {

/// Calls `visit(type, data)` for each chunk of a PNG file, until it returns false. `data` is shorter than the chunk
/// says if the bytes end within it.
template <class Visit>
void forEachChunk(std::string_view bytes, Visit visit) {
    constexpr std::size_t signature = 8;
    constexpr std::size_t checksum = 4;
    for (std::size_t at = signature;;) {
        const std::string_view head = field(bytes, at, 8);
        const std::string_view data = bytes.substr(at + head.size(), bigEndian(head.substr(0, 4)));
        if (!visit(head.substr(4), data))
            return;
        at += head.size() + data.size() + checksum;
    }
}

/// Decodes the PNGs that nearly all art is saved as (8-bit RGB or RGBA, not interlaced) about three times as fast as
/// libpng, by inflating all the rows in one call of libdeflate. Nothing for any other kind, or a faulty file.
std::optional<Image> decodeCommonPng(std::string_view bytes, Extent size);

/// Decodes any PNG, with libpng.
Image decodeAnyPng(std::string_view bytes, Extent size);

} // namespace sp::picture
