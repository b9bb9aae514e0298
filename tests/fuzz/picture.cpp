// Decodes a picture file, and checks that it gives what its header promised.
#include "engine/picture/cutout.hpp"
#include "engine/picture/decode.hpp"
#include "tests/fuzz/require.hpp"

using namespace sp;
using namespace sp::test;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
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
    } catch (const files::FileError& error) {
        require(*error.what() != '\0', "a refusal says why");
    }
    return 0;
}
