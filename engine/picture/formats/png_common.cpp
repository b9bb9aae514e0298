#include "engine/picture/formats/png.hpp"

#include <libdeflate.h>

#include <cstring>

namespace sp::picture {

#ifndef __GNUC__ // what follows needs the vectors of GCC and Clang, and libpng reads the same files without them
std::optional<Image> decodeCommonPng(std::string_view /*bytes*/, Extent /*size*/) {
    return std::nullopt;
}
#else
namespace {

// A pixel's four channels, worked on at once. Left to itself, GCC makes this five times as slow.
using Channels = std::int16_t __attribute__((vector_size(8)));
using PackedChannels = std::uint8_t __attribute__((vector_size(4)));

Channels load(const std::uint8_t* bytes) {
    PackedChannels packed;
    std::memcpy(&packed, bytes, sizeof(packed));
    return __builtin_convertvector(packed, Channels);
}

/// Whichever of the three is nearest to left + above - corner.
Channels paeth(Channels left, Channels above, Channels corner) {
    const Channels threshold = 3 * corner - left - above;
    const Channels low = left < above ? left : above;
    const Channels high = left < above ? above : left;
    const Channels other = high <= threshold ? low : corner;
    return threshold <= low ? high : other;
}

/// Restores a row of pixels from its differences to what `predict(left, above, corner)` expects. With three channels
/// it reads a byte past the last difference.
template <std::size_t channels, class Predict>
void restoreRow(const std::uint8_t* differences, const std::uint8_t* above, std::uint8_t* row, Index width,
                Predict predict) {
    constexpr Channels missingAlpha{0, 0, 0, channels == 3 ? 255 : 0};
    Channels left{};
    Channels corner{};
    for (Index x = 0; x < width; ++x, differences += channels, above += sizeof(Color), row += sizeof(Color)) {
        const Channels up = load(above);
        left = (load(differences) + predict(left, up, corner)) & 0xff;
        corner = up;
        const auto pixel = __builtin_convertvector(left | missingAlpha, PackedChannels);
        std::memcpy(row, &pixel, sizeof(pixel));
    }
}

template <std::size_t channels>
std::optional<Image> inflateRows(std::string_view packed, Extent size) {
    const std::size_t stride = 1 + size.width * channels;
    const auto filtered = std::make_unique_for_overwrite<std::uint8_t[]>(stride * size.height + 1);
    filtered[stride * size.height] = 0;
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!inflater || libdeflate_zlib_decompress(inflater.get(), packed.data(), packed.size(), filtered.get(),
                                                stride * size.height, nullptr) != LIBDEFLATE_SUCCESS)
        return std::nullopt;

    Image image(size);
    const Image zeros({size.width, 1});
    const std::uint8_t* above = zeros.bytes();
    for (Index y = 0; y < size.height; ++y) {
        const std::uint8_t* const from = filtered.get() + y * stride;
        auto* const row = reinterpret_cast<std::uint8_t*>(image.row(y));
        const auto restore = [&](auto predict) { restoreRow<channels>(from + 1, above, row, size.width, predict); };
        switch (from[0]) {
        case 0: restore([](Channels, Channels, Channels) { return Channels{}; }); break;
        case 1: restore([](Channels left, Channels, Channels) { return left; }); break;
        case 2: restore([](Channels, Channels up, Channels) { return up; }); break;
        case 3: restore([](Channels left, Channels up, Channels) { return (left + up) >> 1; }); break;
        case 4: restore([](Channels left, Channels up, Channels corner) { return paeth(left, up, corner); }); break;
        default: return std::nullopt;
        }
        above = row;
    }
    return image;
}

} // namespace

std::optional<Image> decodeCommonPng(std::string_view bytes, Extent size) {
    using namespace std::string_view_literals;
    // Bits a channel, colour type, and the methods of compression, filtering and interlacing.
    const std::string_view kind = field(bytes, 24, 5);
    const bool hasAlpha = kind == "\x08\x06\0\0\0"sv;
    if (!hasAlpha && kind != "\x08\x02\0\0\0"sv)
        return std::nullopt;

    std::string packed;
    packed.reserve(bytes.size());
    bool hasColourKey = false;
    forEachChunk(bytes, [&](std::string_view type, std::string_view data) {
        hasColourKey |= type == "tRNS";
        if (type == "IDAT")
            packed += data;
        const bool hasNext = bytes.data() + bytes.size() - (data.data() + data.size()) >= 12;
        return hasNext && type != "IEND";
    });
    if (hasColourKey)
        return std::nullopt;
    return hasAlpha ? inflateRows<4>(packed, size) : inflateRows<3>(packed, size);
}
#endif

} // namespace sp::picture
