#include "engine/picture/decode.hpp"

#include "engine/files/other_formats.hpp"
#include "engine/picture/formats/format.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>

namespace sp::picture {
namespace {

const Format& formatOf(std::string_view bytes) {
    for (const Format* const format : {&png, &jpeg, &gif, &webp, &bmp}) {
        if (format->matches(bytes))
            return *format;
    }
    if (const files::OtherFormat* const other = files::recognise(bytes))
        throw files::FileError(other->refusal(
            other->isVideo() ? "export it as an animated WebP or GIF, or as numbered PNG files" : "export it as PNG"));
    if (tga.matches(bytes)) // last, as it has no signature
        return tga;
    throw files::FileError(bytes.empty()
                               ? "the file is empty; export it again"
                               : "it is damaged, or not a picture that can be read; export it again as PNG or JPEG");
}

/// Most decoders fail in the same way whether the file is bad or malloc refused them. Only errno tells which.
template <class Job>
auto blamingMemoryFirst(Job job) {
    errno = 0;
    try {
        return job();
    } catch (const Damaged&) {
        if (errno == ENOMEM)
            throw std::bad_alloc();
        throw;
    }
}

} // namespace

void requireWithinLimits(Extent size, std::size_t stills) {
    if (size.width > limits::imageSide || size.height > limits::imageSide)
        throw files::LimitError(fmt::format("it is {} x {} pixels, past the limit of {} a side", size.width,
                                            size.height, limits::imageSide));
    if (size.area() == 0 || stills == 0)
        throw Damaged();
    if (stills > limits::framesPerSheet)
        throw files::LimitError(fmt::format("it has more frames than the limit of {}", limits::framesPerSheet));
    if (size.area() * stills * sizeof(Color) > limits::pictureBytes)
        throw files::LimitError(fmt::format("its frames take more memory than the limit of {} MB",
                                            limits::pictureBytes / limits::mebibyte));
}

Header readHeader(std::string_view bytes) {
    const Format& format = formatOf(bytes);
    Header header = blamingMemoryFirst([&] { return format.readHeader(bytes); });
    requireWithinLimits(header.size, header.stills());
    if (header.delays.size() == 1)
        header.delays.clear();
    return header;
}

Header readHeader(const files::File& file) {
    constexpr std::size_t usualHeader = 4096;
    const std::string start = file.read(usualHeader);
    if (start.size() < usualHeader)
        return readHeader(start);
    try {
        if (!gif.matches(start)) // a GIF that is cut between two frames looks whole
            return readHeader(start);
    } catch (const Damaged&) { // or its header is only longer than usual
    }
    return readHeader(file.read());
}

void decode(std::string_view bytes, const StillSink& sink) {
    const Header header = readHeader(bytes);
    blamingMemoryFirst([&] { formatOf(bytes).decode(bytes, header.size, sink); });
}

Image readImage(const files::File& file) {
    Image first;
    decode(file.read(), [&](const Image& still) {
        if (first.size().area() > 0)
            return;
        first = Image(still.size());
        std::ranges::copy(still.pixels(), first.row(0));
    });
    return first;
}

} // namespace sp::picture
