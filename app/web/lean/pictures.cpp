// The lean player's readers of JPEG and of the rarer kinds of PNG, in place of libraries ten times their size.
#include "app/web/page.hpp"
#include "engine/picture/formats/png.hpp"

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_NO_LINEAR
#define STBI_NO_STDIO
#define STBI_NO_FAILURE_STRINGS
#include <stb_image.h>

#include <array>
#include <cstring>

namespace sp::picture {
namespace {

Header readJpegHeader(std::string_view bytes) {
    std::array<unsigned, 2> sides{};
    web::page::measureJpeg(bytes.data(), bytes.size(), sides.data());
    return {{sides[0], sides[1]}};
}

/// A JPEG is opaque, so however the browser rounds its colours, hit tests are the same.
void decodeJpeg(std::string_view bytes, Extent size, const StillSink& sink) {
    Image image(size);
    if (!web::page::decodeJpeg(bytes.data(), bytes.size(), image.bytes()))
        throw Damaged();
    sink(image);
}

} // namespace

const Format jpeg{[](std::string_view bytes) { return bytes.starts_with("\xff\xd8"); }, readJpegHeader, decodeJpeg};

/// Not by the browser, as some add noise to what a page reads back, and opacity decides hit tests.
Image decodeAnyPng(std::string_view bytes, Extent size) {
    int side = 0;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(dataOf(bytes), static_cast<int>(bytes.size()), &side, &side, nullptr, STBI_rgb_alpha),
        stbi_image_free);
    if (!pixels)
        throw Damaged();
    Image image(size);
    std::memcpy(image.bytes(), pixels.get(), image.byteCount());
    return image;
}

} // namespace sp::picture
