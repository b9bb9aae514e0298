// Takes the input as a whole scene.
#include "tests/fuzz/play.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    sp::test::loadAndPlay(std::string(data, size));
    return 0;
}
