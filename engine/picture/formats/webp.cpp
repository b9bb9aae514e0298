#include "engine/picture/formats/format.hpp"

#include <webp/decode.h>
#include <webp/demux.h>

#include <cstring>

namespace sp::picture {
namespace {

WebPBitstreamFeatures featuresOf(std::string_view bytes) {
    WebPBitstreamFeatures features{};
    if (WebPGetFeatures(dataOf(bytes), bytes.size(), &features) != VP8_STATUS_OK)
        throw Damaged();
    return features;
}

Header readWebpHeader(std::string_view bytes) {
    const WebPBitstreamFeatures features = featuresOf(bytes);
    Header header{{static_cast<Index>(features.width), static_cast<Index>(features.height)}};
    if (features.has_animation == 0)
        return header;

    const WebPData data{dataOf(bytes), bytes.size()};
    const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> file(WebPDemux(&data), WebPDemuxDelete);
    if (!file)
        throw Damaged();
    requireWithinLimits(header.size, WebPDemuxGetI(file.get(), WEBP_FF_FRAME_COUNT));
    WebPIterator frame{};
    for (int found = WebPDemuxGetFrame(file.get(), 1, &frame); found != 0; found = WebPDemuxNextFrame(&frame))
        header.delays.push_back(asBrowsersPlay(frame.duration * millisecond));
    return header;
}

void decodeWebp(std::string_view bytes, Extent size, const StillSink& sink) {
    Image image(size);
    if (featuresOf(bytes).has_animation == 0) {
        if (WebPDecodeRGBAInto(dataOf(bytes), bytes.size(), image.bytes(), image.byteCount(),
                               static_cast<int>(size.width * sizeof(Color))) == nullptr)
            throw Damaged();
        return sink(image);
    }

    const WebPData data{dataOf(bytes), bytes.size()};
    const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(WebPAnimDecoderNew(&data, nullptr),
                                                                                     WebPAnimDecoderDelete);
    if (!decoder)
        throw Damaged();
    while (WebPAnimDecoderHasMoreFrames(decoder.get()) != 0) {
        std::uint8_t* canvas = nullptr;
        int end = 0;
        if (WebPAnimDecoderGetNext(decoder.get(), &canvas, &end) == 0)
            throw Damaged();
        std::memcpy(image.bytes(), canvas, image.byteCount());
        sink(image);
    }
}

bool isWebp(std::string_view bytes) {
    return bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP";
}

} // namespace

const Format webp{isWebp, readWebpHeader, decodeWebp};

} // namespace sp::picture
