// Decodes a picture file, and checks that it gives what its header promised, and that an export's copy has that header.
#include "app/export/metadata.hpp"
#include "engine/picture/cutout.hpp"
#include "engine/picture/decode.hpp"
#include "tests/fuzz/require.hpp"

using namespace sp;
using namespace sp::test;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string exported = app::withoutMetadata({data, size});
    try {
        const picture::Header header = picture::readHeader(std::string_view(data, size));
        if (header.size.area() * header.stills() > 1'000'000) // allowed, but slow
            return 0;
        Index stills = 0;
        picture::decode({data, size}, [&](const Image& still) {
            require(still.size() == header.size, "a still has the header's size");
            const picture::Cutout whole = picture::cutOut(still, {.area = {0, 0, still.width(), still.height()}});
            picture::reduce(whole, {still.width() / 3 + 1, still.height() / 7 + 1});
            ++stills;
        });
        require(stills == header.stills(), "there are as many stills as the header says");
        require(picture::readHeader(std::string_view(exported)).size == header.size, "an export keeps its size");
    } catch (const files::FileError& error) {
        require(*error.what() != '\0', "a refusal says why");
    }
    return 0;
}
