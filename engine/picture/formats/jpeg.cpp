#include "engine/picture/formats/format.hpp"

#include <cstdio> // jpeglib.h needs it first

#include <jpeglib.h>
#include <libexif/exif-data.h>

#include <jerror.h>

#include <algorithm>

namespace sp::picture {
namespace {

/// What must be done to the stored pixels to show them as the camera was held.
struct Orientation {
    bool transposes = false;
    /// These come after the transposition.
    bool mirrorsX = false;
    bool mirrorsY = false;

    static Orientation fromExif(int code) {
        return {code >= 5 && code <= 8, code == 2 || code == 3 || code == 6 || code == 7,
                code == 3 || code == 4 || code == 7 || code == 8};
    }

    /// Copies the stored row `y` to where it belongs.
    void place(std::span<const Color> row, Index y, Image& image) const {
        for (Index x = 0; x < row.size(); ++x) {
            const Index across = transposes ? y : x;
            const Index down = transposes ? x : y;
            image.row(mirrorsY ? image.height() - 1 - down : down)[mirrorsX ? image.width() - 1 - across : across] =
                row[x];
        }
    }
};

class JpegReader {
public:
    explicit JpegReader(std::string_view bytes) : bytes_(bytes) {
        state_.err = jpeg_std_error(&errors_);
        state_.client_data = &landing_;
        errors_.error_exit = fail;
        errors_.emit_message = failIfPixelsAreLost;
        // Each scan of a progressive file is a pass over the whole picture, and a small file can hold thousands.
        progress_.progress_monitor = [](j_common_ptr state) {
            if (static_cast<std::size_t>(reinterpret_cast<j_decompress_ptr>(state)->input_scan_number) >
                limits::jpegScans)
                fail(state);
        };
    }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;
    ~JpegReader() { jpeg_destroy_decompress(&state_); }

    Header readHeader() {
        run([&] {
            jpeg_create_decompress(&state_);
            state_.progress = &progress_;
            jpeg_mem_src(&state_, dataOf(bytes_), static_cast<unsigned long>(bytes_.size()));
            jpeg_save_markers(&state_, JPEG_APP0 + 1, 0xffff);
            jpeg_read_header(&state_, TRUE);
        });
        orientation_ = Orientation::fromExif(exifOrientation());
        const Index width = state_.image_width;
        const Index height = state_.image_height;
        return {orientation_.transposes ? Extent{height, width} : Extent{width, height}};
    }

    Image decode() {
        Image image(readHeader().size);
        const bool isInk = state_.jpeg_color_space == JCS_CMYK || state_.jpeg_color_space == JCS_YCCK;
        state_.out_color_space = isInk ? JCS_CMYK : JCS_EXT_RGBA;
        Image line({state_.image_width, 1});
        run([&] {
            jpeg_start_decompress(&state_);
            for (Index y = 0; y < state_.output_height; ++y) {
                JSAMPROW samples = line.bytes();
                jpeg_read_scanlines(&state_, &samples, 1);
                if (isInk) // stored inverted, so that multiplying by the black channel gives light
                    std::ranges::transform(line.pixels(), line.row(0), [](Color ink) {
                        const Color light = premultiplied(ink);
                        return Color{light.r, light.g, light.b};
                    });
                orientation_.place(line.pixels(), y, image);
            }
        });
        return image;
    }

private:
    static void fail(j_common_ptr state) { std::longjmp(*static_cast<std::jmp_buf*>(state->client_data), 1); }

    /// libjpeg only warns of a file that is cut short or garbled, and paints the rest grey. Its other warnings are
    /// about oddities that many cameras write.
    static void failIfPixelsAreLost(j_common_ptr state, int /*level*/) {
        const int code = state->err->msg_code;
        if (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC)
            fail(state);
    }

    template <class Calls>
    void run(Calls calls) {
        if (runsWithoutJump(landing_, calls))
            return;
        if (static_cast<std::size_t>(state_.input_scan_number) > limits::jpegScans)
            throw files::LimitError("it has more progressive scans than the limit of " +
                                    std::to_string(limits::jpegScans));
        if (errors_.msg_code == JERR_BAD_PRECISION || errors_.msg_code == JERR_SOF_UNSUPPORTED)
            throw Unsupported("lossless or 12-bit JPEG", "export it as a plain JPEG or as PNG");
        throw Damaged();
    }

    [[nodiscard]] int exifOrientation() const {
        for (jpeg_saved_marker_ptr marker = state_.marker_list; marker != nullptr; marker = marker->next) {
            const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
                exif_data_new_from_data(marker->data, marker->data_length), exif_data_unref);
            if (!exif)
                throw std::bad_alloc();
            const ExifEntry* const entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
            if (entry != nullptr && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2)
                return exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
        }
        return 1;
    }

    std::string_view bytes_;
    jpeg_decompress_struct state_{};
    jpeg_error_mgr errors_{};
    jpeg_progress_mgr progress_{};
    std::jmp_buf landing_{};
    Orientation orientation_;
};

} // namespace

const Format jpeg{[](std::string_view bytes) { return bytes.starts_with("\xff\xd8"); },
                  [](std::string_view bytes) { return JpegReader(bytes).readHeader(); },
                  [](std::string_view bytes, Extent, const StillSink& sink) { sink(JpegReader(bytes).decode()); }};

} // namespace sp::picture
