#include "engine/picture/formats/png.hpp"

#include <png.h>

#include <cstring>

namespace sp::picture {
namespace {

struct PngReader {
    png_structp state = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, nullptr, [](png_structp failed, png_const_charp) { png_longjmp(failed, 1); },
        [](png_structp, png_const_charp) {});
    png_infop info = png_create_info_struct(state);

    PngReader() = default;
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&state, &info, nullptr); }
};

void takeBytes(png_structp state, png_bytep out, std::size_t length) {
    std::string_view& rest = *static_cast<std::string_view*>(png_get_io_ptr(state));
    if (length > rest.size())
        png_error(state, "");
    std::memcpy(out, rest.data(), length);
    rest.remove_prefix(length);
}

} // namespace

Image decodeAnyPng(std::string_view bytes, Extent size) {
    const PngReader reader;
    if (reader.info == nullptr)
        throw std::bad_alloc();
    Image image(size);
    png_structp state = reader.state;
    const bool isGood = runsWithoutJump(png_jmpbuf(state), [&] {
        png_set_read_fn(state, &bytes, takeBytes);
        // Some tools write wrong chunk checksums. The pixels have a checksum of their own, which still counts.
        png_set_crc_action(state, PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE);
        png_set_keep_unknown_chunks(state, PNG_HANDLE_CHUNK_NEVER, nullptr, -1); // text and profiles can be vast
        png_read_info(state, reader.info);
        png_set_expand(state);
        png_set_scale_16(state);
        png_set_gray_to_rgb(state);
        png_set_add_alpha(state, 0xff, PNG_FILLER_AFTER);
        for (int passes = png_set_interlace_handling(state); passes > 0; --passes) {
            for (Index y = 0; y < size.height; ++y)
                png_read_row(state, reinterpret_cast<png_bytep>(image.row(y)), nullptr);
        }
    });
    if (!isGood)
        throw Damaged();
    return image;
}

} // namespace sp::picture
