// BMP and TGA, through stb_image. It takes a file that is cut short for a whole one, and misreads a few kinds, so the
// headers are examined here first.
#include "engine/picture/formats/format.hpp"

#include <stb_image.h>

#include <algorithm>
#include <cstring>

namespace sp::picture {
namespace {

Image decodeWithStb(std::string_view bytes, Extent size) {
    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(dataOf(bytes), static_cast<int>(bytes.size()), &width, &height, nullptr, STBI_rgb_alpha),
        stbi_image_free);
    if (!pixels || Extent{static_cast<Index>(width), static_cast<Index>(height)} != size)
        throw Damaged();
    Image image(size);
    std::memcpy(image.bytes(), pixels.get(), image.byteCount());
    return image;
}

struct BmpHeader {
    static constexpr Index os2Length = 12;

    Index length;
    Index pixelsAt;
    Extent size;
    Index bitsPerPixel;
    Index compression = 0;

    explicit BmpHeader(std::string_view bytes)
        : length(littleEndian(field(bytes, 14, 4))), pixelsAt(littleEndian(field(bytes, 10, 4))) {
        const auto number = [&](std::size_t at, std::size_t digits) { return littleEndian(field(bytes, at, digits)); };
        if (length == os2Length) {
            size = {number(18, 2), number(20, 2)};
            bitsPerPixel = number(24, 2);
        } else {
            size = {number(18, 4), std::min(number(22, 4), 0 - number(22, 4))}; // negative if it is top-down
            bitsPerPixel = number(28, 2);
            compression = number(30, 4);
        }
    }
};

Header readBmpHeader(std::string_view bytes) {
    const BmpHeader header(bytes);
    const auto isOneOf = [](Index value, std::initializer_list<Index> values) {
        return std::ranges::count(values, value) > 0;
    };
    if (!isOneOf(header.length, {12, 16, 40, 52, 56, 64, 108, 124}))
        throw Damaged();
    if (isOneOf(header.length, {16, 64}) || (header.length == BmpHeader::os2Length && header.bitsPerPixel < 24))
        throw Unsupported("an OS/2 BMP");
    if (isOneOf(header.compression, {1, 2}))
        throw Unsupported("a run-length encoded BMP");
    const bool hasOddMasks = header.length == 52 || (header.length == 56 && header.compression == 3);
    if (hasOddMasks || isOneOf(header.compression, {4, 5, 6}) || isOneOf(header.bitsPerPixel, {2, 64}))
        throw Unsupported("this rare kind of BMP");
    return {header.size};
}

void decodeBmp(std::string_view bytes, Extent size, const StillSink& sink) {
    const BmpHeader header(bytes);
    const std::uint64_t rowBytes = (std::uint64_t{size.width} * header.bitsPerPixel + 7) / 8;
    const std::size_t paletteAt = 14 + header.length;
    if (header.pixelsAt < paletteAt ||
        header.pixelsAt + (rowBytes + 3) / 4 * 4 * (size.height - 1) + rowBytes > bytes.size())
        throw Damaged();

    // stb_image would draw stale memory for a colour past the palette's end, and skips a gap before true-colour pixels
    // twice. So it is given a file with a palette of exactly the full length, or with none.
    const std::size_t masks = header.length == 40 && header.compression == 3 ? 12 : 0;
    std::string plain(bytes.substr(0, header.pixelsAt));
    plain.resize(paletteAt + (header.bitsPerPixel <= 8 ? std::size_t{4} << header.bitsPerPixel : masks));
    for (std::size_t digit = 0; digit < 4; ++digit)
        plain[10 + digit] = static_cast<char>(plain.size() >> (8 * digit));
    sink(decodeWithStb(plain.append(bytes.substr(header.pixelsAt)), size));
}

struct TgaHeader {
    static constexpr std::size_t length = 18;

    std::string_view bytes;

    [[nodiscard]] Index number(std::size_t at, std::size_t digits = 1) const {
        return littleEndian(field(bytes, at, digits));
    }
    [[nodiscard]] bool hasPalette() const { return number(1) == 1; }
    [[nodiscard]] Index kind() const { return number(2) & ~8U; }
    [[nodiscard]] bool isRunLength() const { return (number(2) & 8U) != 0; }
    [[nodiscard]] Extent size() const { return {number(12, 2), number(14, 2)}; }
    [[nodiscard]] Index bitsPerPixel() const { return number(16); }
    [[nodiscard]] bool isRightToLeft() const { return (number(17) & 0x10U) != 0; }
    [[nodiscard]] std::size_t pixelsAt() const {
        return length + number(0) + (hasPalette() ? number(5, 2) * ((number(7) + 7) / 8) : 0);
    }
};

bool isTga(std::string_view bytes) {
    const TgaHeader header{bytes};
    if (bytes.size() < TgaHeader::length)
        return false;
    const Index bits = header.bitsPerPixel();
    return header.number(1) <= 1 && header.kind() >= 1 && header.kind() <= 3 &&
           (bits == 8 || bits == 15 || bits == 16 || bits == 24 || bits == 32);
}

Header readTgaHeader(std::string_view bytes) {
    const TgaHeader header{bytes};
    if (header.hasPalette() && (header.kind() != 1 || header.number(3, 2) != 0))
        throw Unsupported("this rare kind of TGA");
    return {header.size()};
}

void decodeTga(std::string_view bytes, Extent size, const StillSink& sink) {
    const TgaHeader header{bytes};
    const std::size_t pixelBytes = (header.bitsPerPixel() + 7) / 8;
    std::uint64_t end = header.pixelsAt() + (header.isRunLength() ? 0 : size.area() * pixelBytes);
    for (std::uint64_t pixels = 0; header.isRunLength() && pixels < size.area();) {
        const Index packet = header.number(static_cast<std::size_t>(end));
        const Index count = packet % 128 + 1;
        end += 1 + pixelBytes * (packet >= 128 ? 1 : count);
        pixels += count;
    }
    if (end > bytes.size())
        throw Damaged();

    Image image = decodeWithStb(bytes, size);
    for (Index y = 0; y < size.height && header.isRightToLeft(); ++y)
        std::reverse(image.row(y), image.row(y) + size.width);
    sink(image);
}

} // namespace

const Format bmp{[](std::string_view bytes) { return bytes.starts_with("BM"); }, readBmpHeader, decodeBmp};
const Format tga{isTga, readTgaHeader, decodeTga};

} // namespace sp::picture
