// Reads the list of files that a drop brings. None of them is opened.
#include "app/platform/x11/uri_list.hpp"
#include "tests/fuzz/require.hpp"

using namespace sp::test;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    for (const std::filesystem::path& file : sp::app::filesInUriList({data, size})) {
        require(file.is_absolute(), "paths are absolute");
        require(file.native().find('\0') == std::string::npos, "a path holds no NUL");
    }
    return 0;
}
