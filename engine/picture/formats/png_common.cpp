#include "engine/picture/formats/png.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <array>

namespace sp::picture {
namespace {

/// Whichever of the three is nearest to left + above - corner, in a form that compiles to no branches.
int paeth(int left, int above, int corner) {
    const int threshold = 3 * corner - left - above;
    const int low = std::min(left, above);
    const int high = std::max(left, above);
    const int other = high <= threshold ? low : corner;
    return threshold <= low ? high : other;
}

/// Restores a row of pixels from its differences to what `predict(left, above, corner)` expects.
template <std::size_t channels, class Predict>
void restoreRow(const std::uint8_t* differences, const std::uint8_t* above, std::uint8_t* row, Index width,
                Predict predict) {
    std::array<int, channels> left{};
    std::array<int, channels> corner{};
    for (Index x = 0; x < width; ++x, differences += channels, above += sizeof(Color), row += sizeof(Color)) {
        for (std::size_t i = 0; i < channels; ++i) {
            const int up = above[i];
            left[i] = (differences[i] + predict(left[i], up, corner[i])) & 0xff;
            corner[i] = up;
            row[i] = static_cast<std::uint8_t>(left[i]);
        }
        if (channels == 3)
            row[3] = 255;
    }
}

template <std::size_t channels>
std::optional<Image> inflateRows(std::string_view packed, Extent size) {
    const std::size_t stride = 1 + size.width * channels;
    const auto filtered = std::make_unique_for_overwrite<std::uint8_t[]>(stride * size.height);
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
        case 0: restore([](int, int, int) { return 0; }); break;
        case 1: restore([](int left, int, int) { return left; }); break;
        case 2: restore([](int, int up, int) { return up; }); break;
        case 3: restore([](int left, int up, int) { return (left + up) >> 1; }); break;
        case 4: restore([](int left, int up, int corner) { return paeth(left, up, corner); }); break;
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

} // namespace sp::picture
