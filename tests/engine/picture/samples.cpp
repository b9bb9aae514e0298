#include "tests/engine/picture/samples.hpp"

#include <libdeflate.h>

#include <istream>

namespace sp::test {
namespace {

std::string bigEndian(std::size_t number) {
    return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U), static_cast<char>(number >> 8U),
            static_cast<char>(number)};
}

std::string chunk(const std::string& type, const std::string& data) {
    const std::string body = type + data;
    return bigEndian(data.size()) + body + bigEndian(libdeflate_crc32(0, body.data(), body.size()));
}

} // namespace

Image painted(Extent size, const std::function<Color(Index x, Index y)>& colorAt) {
    Image image(size);
    for (Index y = 0; y < size.height; ++y) {
        for (Index x = 0; x < size.width; ++x)
            image.row(y)[x] = colorAt(x, y);
    }
    return image;
}

Image plain(Extent size, Color color) {
    return painted(size, [&](Index, Index) { return color; });
}

std::string pngOfRows(Extent size, Index channels, std::string_view rows) {
    libdeflate_compressor* const compressor = libdeflate_alloc_compressor(1);
    std::string packed(libdeflate_zlib_compress_bound(compressor, rows.size()), '\0');
    packed.resize(libdeflate_zlib_compress(compressor, rows.data(), rows.size(), packed.data(), packed.size()));
    libdeflate_free_compressor(compressor);
    const std::string kind = {8, static_cast<char>(channels == 4 ? 6 : 2), 0, 0, 0};
    const std::size_t half = packed.size() / 2;
    return "\x89PNG\r\n\x1a\n" + chunk("IHDR", bigEndian(size.width) + bigEndian(size.height) + kind) +
           chunk("IDAT", packed.substr(0, half)) + chunk("IDAT", packed.substr(half)) + chunk("IEND", "");
}

std::string pngOf(const Image& image) {
    std::string rows;
    for (Index y = 0; y < image.height(); ++y)
        rows.append(1, '\0').append(reinterpret_cast<const char*>(image.row(y)), image.width() * sizeof(Color));
    return pngOfRows(image.size(), 4, rows);
}

std::unique_ptr<std::istream> CountingSource::open(const files::Path& path) const {
    ++opened;
    return files.open(path);
}

} // namespace sp::test
