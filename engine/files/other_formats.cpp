#include "engine/files/other_formats.hpp"

#include <algorithm>
#include <array>

namespace sp::files {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view asSheet = "export a sprite sheet with its JSON data";
constexpr std::string_view unpack = "unpack it first";
/// For markup, which may start with a declaration and comments.
constexpr std::size_t anywhere = std::string_view::npos;

/// The first that matches is taken.
constexpr auto otherFormats = std::to_array<OtherFormat>({
    // Pictures
    {4, "ftypavi", "AVIF"},
    {4, "ftyphe", "HEIC"},
    {4, "ftypmif1", "HEIC"},
    {4, "ftypcrx", "Canon raw"},
    {0, "II*\0"sv, "TIFF"},
    {0, "MM\0*"sv, "TIFF"},
    {0, "8BPS", "Photoshop's PSD"},
    {0, "gimp xcf", "GIMP's XCF"},
    {4, "\xe0\xa5", "Aseprite's own format", asSheet},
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
    // Sounds
    {4, "ftypM4A", "M4A"},
    {0, "\xff\xf1", "AAC"},
    {0, "\xff\xf9", "AAC"},
    {0, "\x30\x26\xb2\x75", "WMA"},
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
    // Films
    {4, "ftypqt", "QuickTime video"},
    {4, "ftyp", "MP4 video"},
    {0, "\x1a\x45\xdf\xa3", "WebM or Matroska video"},
    {8, "AVI ", "AVI video"},
    {29, "theora", "Ogg video"},
    {28, "fishead", "Ogg video"},
    // Fonts and documents
    {6, "%!PS-AdobeFont", "a PostScript Type 1 font", "use the font's TrueType or OpenType version"},
    {0, "%!PS", "PostScript"},
    {0, "%PDF", "PDF"},
    {0, "{\\rtf", "rich text (RTF)"},
    // Archives
    {0, "PK\3\4", "a ZIP file, or a document such as Krita's or Word's"},
    {0, "\x1f\x8b", "a gzip file, such as SVGZ or tar.gz"},
    {0, "7z\xbc\xaf", "a 7z archive", unpack},
    {0, "Rar!", "a RAR archive", unpack},
    {257, "ustar", "a tar archive", unpack},
    // What a download or a checkout leaves in a file's place
    {0, "version https://git-lfs", "a Git LFS pointer", "fetch the file itself with: git lfs pull"},
    {anywhere, "<html", "a web page (HTML)", "download the file itself"},
    // After HTML, as a page may hold these
    {anywhere, "<svg", "SVG"},
    {anywhere, "<plist", "a plist sheet", asSheet},
});

constexpr OtherFormat netpbm{0, "P", "Netpbm (PPM)"};

} // namespace

const OtherFormat* recognise(std::string_view bytes) {
    bytes = bytes.substr(0, signatureBytes);
    for (const OtherFormat& format : otherFormats) {
        if (format.offset == anywhere ? bytes.find(format.bytes) != std::string_view::npos
                                      : bytes.substr(std::min(format.offset, bytes.size())).starts_with(format.bytes))
            return &format;
    }
    const bool isNetpbm = bytes.size() > 2 && bytes[0] == 'P' && bytes[1] >= '1' && bytes[1] <= '7' && bytes[2] <= ' ';
    return isNetpbm ? &netpbm : nullptr;
}

} // namespace sp::files
