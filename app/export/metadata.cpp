#include "app/export/metadata.hpp"

#include "engine/files/byte_order.hpp"
#include "engine/picture/formats/format.hpp"

#include <libexif/exif-data.h>

#include <algorithm>
#include <cstdlib>
#include <initializer_list>
#include <memory>

// Each of these formats is a row of parts that state their own lengths. Whatever follows the last part that is whole is
// copied as it is.
namespace sp::app {
namespace {

using files::bigEndian;
using files::littleEndian;

bool isAnyOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

std::string_view takeBytes(std::string_view& rest, std::size_t length) {
    const std::string_view taken = rest.substr(0, length);
    rest.remove_prefix(taken.size());
    return taken;
}

bool isNoteOfPng(std::string_view type, std::string_view data) {
    if (isAnyOf(type, {"tEXt", "zTXt", "iTXt"}))
        return !isAnyOf(data.substr(0, data.find('\0')), {"Author", "Copyright"});
    const bool isOptional = type[0] >= 'a';
    return isOptional && !isAnyOf(type, {"tRNS", "gAMA", "cHRM", "sRGB", "iCCP", "acTL", "fcTL", "fdAT"});
}

std::string barePng(std::string_view rest) {
    constexpr std::size_t framing = 12; // a chunk's length, type and checksum
    std::string bare(takeBytes(rest, 8));
    while (rest.size() >= framing && bigEndian(rest.substr(0, 4)) <= rest.size() - framing) {
        const std::string_view chunk = takeBytes(rest, framing + bigEndian(rest.substr(0, 4)));
        if (!isNoteOfPng(chunk.substr(4, 4), chunk.substr(8)))
            bare += chunk;
    }
    return bare.append(rest);
}

/// A JPEG's segment with only the turn and the credits of this EXIF data; empty if it has none of those.
std::string bareExifSegment(std::string_view data) {
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(exif_data_new(), exif_data_unref);
    if (!exif)
        throw std::bad_alloc();
    exif_data_unset_option(exif.get(), EXIF_DATA_OPTION_FOLLOW_SPECIFICATION); // which would add entries
    exif_data_load_data(exif.get(), picture::dataOf(data), static_cast<unsigned>(data.size()));
    exif->size = 0; // of the thumbnail
    for (ExifContent* const directory : exif->ifd) {
        for (unsigned left = directory->count; left > 0; --left) {
            ExifEntry* const entry = directory->entries[left - 1];
            const bool isKept =
                entry->tag == EXIF_TAG_ORIENTATION || entry->tag == EXIF_TAG_ARTIST || entry->tag == EXIF_TAG_COPYRIGHT;
            if (!isKept || directory != exif->ifd[EXIF_IFD_0])
                exif_content_remove_entry(directory, entry);
        }
    }
    if (exif->ifd[EXIF_IFD_0]->count == 0)
        return {};
    unsigned char* saved = nullptr;
    unsigned size = 0;
    exif_data_save_data(exif.get(), &saved, &size);
    const std::unique_ptr<unsigned char, void (*)(void*)> owned(saved, std::free);
    size = std::min(size, 0xffffU - 2);
    return std::string{'\xff', '\xe1', static_cast<char>((size + 2) >> 8U), static_cast<char>(size + 2)}.append(
        reinterpret_cast<const char*>(saved), size);
}

std::string bareJpeg(std::string_view rest) {
    constexpr unsigned firstScan = 0xffda;
    constexpr unsigned exifOrXmp = 0xffe1; // the markers from here on are programs' own, and comments
    constexpr unsigned colorProfile = 0xffe2;
    constexpr unsigned colorTransform = 0xffee;
    std::string bare(takeBytes(rest, 2));
    while (rest.size() >= 4 && rest[0] == '\xff' && rest[1] != '\xff' && bigEndian(rest.substr(0, 2)) != firstScan) {
        const unsigned marker = bigEndian(rest.substr(0, 2));
        const std::string_view segment = takeBytes(rest, 2 + std::max(bigEndian(rest.substr(2, 2)), 2U));
        if (marker == exifOrXmp && segment.substr(4).starts_with("Exif"))
            bare += bareExifSegment(segment.substr(4));
        else if (marker < exifOrXmp || marker == colorProfile || marker == colorTransform)
            bare += segment;
    }
    return bare.append(rest);
}

/// WebP and WAV.
std::string bareRiff(std::string_view whole) {
    constexpr std::size_t head = 8; // a chunk's type and length
    constexpr char hasExifOrXmp = 0x0c;
    std::string_view rest = whole;
    std::string bare(takeBytes(rest, head + 4));
    while (rest.size() > head && littleEndian(rest.substr(4, 4)) <= rest.size() - head) {
        const std::size_t length = littleEndian(rest.substr(4, 4));
        const std::string_view chunk = takeBytes(rest, head + length + length % 2);
        if (!isAnyOf(chunk.substr(0, 4), {"EXIF", "XMP ", "PSAI", "bext", "iXML", "axml", "_PMX"}))
            bare += chunk;
        if (chunk.starts_with("VP8X") && length > 0)
            bare[bare.size() - chunk.size() + head] &= ~hasExifOrXmp;
    }
    bare += rest;
    for (std::size_t digit = 0; digit < 4 && bare.size() < whole.size(); ++digit)
        bare[4 + digit] = static_cast<char>((bare.size() - head) >> 8 * digit);
    return bare;
}

} // namespace

std::string withoutMetadata(std::string bytes) {
    if (picture::png.matches(bytes))
        return barePng(bytes);
    if (picture::jpeg.matches(bytes))
        return bareJpeg(bytes);
    return bytes.starts_with("RIFF") ? bareRiff(bytes) : std::move(bytes);
}

} // namespace sp::app
