#include "engine/picture/formats/png.hpp"

namespace sp::picture {
namespace {

Header readPngHeader(std::string_view bytes) {
    if (field(bytes, 12, 4) == "CgBI")
        throw Unsupported("a PNG that Xcode has optimised", "export it again as a plain PNG");
    if (field(bytes, 12, 4) != "IHDR")
        throw Damaged();
    Header header{{bigEndian(field(bytes, 16, 4)), bigEndian(field(bytes, 20, 4))}};
    requireWithinLimits(header.size, 1);
    forEachChunk(bytes, [&](std::string_view type, std::string_view data) {
        if (type == "acTL" && bigEndian(field(data, 0, 4)) > 1)
            header.warning = "APNG's later frames are not supported, so it stands still; export it as an animated "
                             "WebP or GIF";
        return type != "IDAT";
    });
    return header;
}

void decodePng(std::string_view bytes, Extent size, const StillSink& sink) {
    const std::optional<Image> common = decodeCommonPng(bytes, size);
    if (common)
        sink(*common);
    else
        sink(decodeAnyPng(bytes, size));
}

} // namespace

const Format png{[](std::string_view bytes) { return bytes.starts_with("\x89PNG"); }, readPngHeader, decodePng};

} // namespace sp::picture
