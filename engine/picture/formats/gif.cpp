#include "engine/picture/formats/format.hpp"

#include <gif_lib.h>

#include <algorithm>

namespace sp::picture {
namespace {

void require(int result) {
    if (result == GIF_ERROR)
        throw Damaged();
}

/// Steps through a GIF's frames. Each is a patch, which is painted over what earlier ones have left.
class GifReader {
public:
    explicit GifReader(std::string_view bytes) : rest_(bytes) {
        int error = 0;
        file_.reset(DGifOpen(&rest_, takeBytes, &error));
        if (!file_)
            throw Damaged();
    }
    GifReader(const GifReader&) = delete;
    GifReader& operator=(const GifReader&) = delete;

    /// False at the end. Each frame must then be skipped or painted.
    bool nextFrame() {
        control_ = {DISPOSAL_UNSPECIFIED, false, 0, NO_TRANSPARENT_COLOR};
        while (!rest_.empty()) { // many files lack their closing byte
            GifRecordType type{};
            require(DGifGetRecordType(file_.get(), &type));
            if (type == TERMINATE_RECORD_TYPE)
                return false;
            if (type == IMAGE_DESC_RECORD_TYPE) {
                require(DGifGetImageHeader(file_.get()));
                return true;
            }
            readExtension();
        }
        return false;
    }

    [[nodiscard]] Time delay() const { return asBrowsersPlay(Time{control_.DelayTime} * 10 * millisecond); }
    [[nodiscard]] int disposal() const { return control_.DisposalMode; }
    [[nodiscard]] PixelRect patch() const {
        const GifImageDesc& frame = file_->Image;
        return {static_cast<Index>(frame.Left), static_cast<Index>(frame.Top), static_cast<Index>(frame.Width),
                static_cast<Index>(frame.Height)};
    }

    void skip() {
        GifByteType* block = nullptr;
        do
            require(DGifGetCodeNext(file_.get(), &block));
        while (block != nullptr);
    }

    /// The patch lies within the canvas.
    void paint(Image& canvas) {
        if (patch().isEmpty())
            return skip();
        if (!file_->Image.Interlace)
            return paintRows(canvas, 0, 1);
        for (const auto& [first, step] : {std::pair{0U, 8U}, {4U, 8U}, {2U, 4U}, {1U, 2U}})
            paintRows(canvas, first, step);
    }

private:
    struct Close {
        void operator()(GifFileType* file) const { DGifCloseFile(file, nullptr); }
    };

    static int takeBytes(GifFileType* file, GifByteType* out, int wanted) {
        std::string_view& rest = *static_cast<std::string_view*>(file->UserData);
        const std::size_t length = rest.copy(reinterpret_cast<char*>(out), static_cast<std::size_t>(wanted));
        rest.remove_prefix(length);
        return static_cast<int>(length);
    }

    void readExtension() {
        int code = 0;
        GifByteType* block = nullptr;
        require(DGifGetExtension(file_.get(), &code, &block));
        if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr)
            require(DGifExtensionToGCB(block[0], block + 1, &control_));
        while (block != nullptr)
            require(DGifGetExtensionNext(file_.get(), &block));
    }

    void paintRows(Image& canvas, Index first, Index step) {
        const ColorMapObject* const palette =
            file_->Image.ColorMap != nullptr ? file_->Image.ColorMap : file_->SColorMap;
        if (palette == nullptr)
            throw Damaged();
        const PixelRect area = patch();
        std::vector<GifPixelType> line(area.width);
        for (Index y = first; y < area.height; y += step) {
            require(DGifGetLine(file_.get(), line.data(), static_cast<int>(area.width)));
            Color* const row = canvas.row(area.top + y) + area.left;
            for (Index x = 0; x < area.width; ++x) {
                const GifColorType color = line[x] < palette->ColorCount ? palette->Colors[line[x]] : GifColorType{};
                if (line[x] != control_.TransparentColor)
                    row[x] = {color.Red, color.Green, color.Blue};
            }
        }
    }

    std::string_view rest_;
    std::unique_ptr<GifFileType, Close> file_;
    GraphicsControlBlock control_{};
};

Header readGifHeader(std::string_view bytes) {
    Header header{{littleEndian(field(bytes, 6, 2)), littleEndian(field(bytes, 8, 2))}};
    if (header.size.area() > 0)
        requireWithinLimits(header.size, 1);
    for (GifReader reader(bytes); reader.nextFrame(); reader.skip()) {
        // Some tools state too small a size, or none.
        header.size = {std::max(header.size.width, reader.patch().right()),
                       std::max(header.size.height, reader.patch().bottom())};
        header.delays.push_back(reader.delay());
        requireWithinLimits(header.size, header.delays.size());
    }
    if (header.delays.empty())
        throw Damaged();
    return header;
}

void decodeGif(std::string_view bytes, Extent size, const StillSink& sink) {
    Image canvas(size);
    for (GifReader reader(bytes); reader.nextFrame();) {
        // What the patch is replaced by afterwards, if it does not stay: what was there before, or nothing.
        const PixelRect area = reader.patch();
        const bool stays = reader.disposal() != DISPOSE_BACKGROUND && reader.disposal() != DISPOSE_PREVIOUS;
        Image under(stays ? Extent{} : area.size());
        for (Index y = 0; y < under.height() && reader.disposal() == DISPOSE_PREVIOUS; ++y)
            std::copy_n(canvas.row(area.top + y) + area.left, area.width, under.row(y));
        reader.paint(canvas);
        sink(canvas);
        for (Index y = 0; y < under.height(); ++y)
            std::copy_n(under.row(y), area.width, canvas.row(area.top + y) + area.left);
    }
}

} // namespace

const Format gif{[](std::string_view bytes) { return bytes.starts_with("GIF8"); }, readGifHeader, decodeGif};

} // namespace sp::picture
