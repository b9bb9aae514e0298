// Tells the formats that people bring and the player does not read, so that a good file is never called damaged.
#include "engine/picture/formats/format.hpp"

#include <algorithm>

namespace sp::picture {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view asPng = "export it as PNG";
constexpr std::string_view asFrames = "export it as an animated WebP or GIF, or as numbered PNG files";
constexpr std::string_view asSheet = "export a sprite sheet with its JSON data";

struct Signature {
    std::size_t offset;
    std::string_view bytes;
    std::string_view name;
    std::string_view advice = asPng;
};

/// The first that matches is taken.
constexpr Signature signatures[] = {
    {4, "ftypavi", "AVIF"},
    {4, "ftyphe", "HEIC"},
    {4, "ftypmif1", "HEIC"},
    {4, "ftypcrx", "Canon raw"},
    {4, "ftypM4A", "M4A"},
    {4, "ftypqt", "QuickTime video", asFrames},
    {4, "ftyp", "MP4 video", asFrames},
    {0, "\x1a\x45\xdf\xa3", "WebM or Matroska video", asFrames},
    {8, "AVI ", "AVI video", asFrames},
    {0, "OggS", "Ogg video", asFrames},
    {0, "II*\0"sv, "TIFF"},
    {0, "MM\0*"sv, "TIFF"},
    {0, "8BPS", "Photoshop's PSD"},
    {0, "gimp xcf", "GIMP's XCF"},
    {4, "\xe0\xa5", "Aseprite's own format", asSheet},
    {0, "%PDF", "PDF"},
    {0, "%!PS", "PostScript"},
    {0, "\xff\x0a", "JPEG XL"},
    {4, "JXL ", "JPEG XL"},
    {4, "jP  ", "JPEG 2000"},
    {0, "\xff\x4f\xff\x51", "JPEG 2000"},
    {0, "\0\0\1\0"sv, "ICO"},
    {0, "icns", "ICNS"},
    {0, "DDS ", "DDS"},
    {1, "KTX", "KTX"},
    {0, "qoif", "QOI"},
    {0, "\x76\x2f\x31\x01", "OpenEXR"},
    {0, "#?RADIANCE", "Radiance HDR"},
    {0, "/* XPM", "XPM"},
    {0, "\x0a\x05\x01", "PCX"},
    {0, "PK\3\4", "a ZIP file, such as Krita's or OpenRaster,"},
    {0, "\x1f\x8b", "a gzip file, such as SVGZ,"},
    {0, "version https://git-lfs", "a Git LFS pointer", "fetch the picture itself with: git lfs pull"},
};

/// Markup may start with a declaration and comments, so these are looked for anywhere near the start.
constexpr Signature markups[] = {
    {0, "<html", "a web page (HTML)", "save the picture itself"},
    {0, "<svg", "SVG"},
    {0, "<plist", "a plist sheet", asSheet},
};

} // namespace

void refuseKnownOtherFormat(std::string_view bytes) {
    for (const Signature& known : signatures) {
        if (bytes.substr(std::min(known.offset, bytes.size())).starts_with(known.bytes))
            throw Unsupported(known.name, known.advice);
    }
    if (bytes.size() > 2 && bytes[0] == 'P' && bytes[1] >= '1' && bytes[1] <= '7' && bytes[2] <= ' ')
        throw Unsupported("Netpbm (PPM)");
    const std::string_view start = bytes.substr(0, 4096);
    for (const Signature& known : markups) {
        if (start.find(known.bytes) != std::string_view::npos)
            throw Unsupported(known.name, known.advice);
    }
}

} // namespace sp::picture
