// Opens a zip as a pack, reads each of its files whole and in pieces, and loads its scenes.
#include "engine/pack/pack.hpp"

#include "engine/files/memory.hpp"
#include "engine/load/library.hpp"
#include "tests/fuzz/require.hpp"

#include <istream>

using namespace sp;
using namespace sp::test;

namespace {

void readInEveryWay(const files::File& file) {
    try {
        const std::string bytes = file.read();
        require(bytes.size() == file.version().status.size, "a file is as long as it claims");
        const std::unique_ptr<std::istream> stream = file.open();
        for (std::size_t at = bytes.size(); at > 0; at /= 2) {
            stream->seekg(static_cast<std::streamoff>(at - 1));
            require(stream->get() == static_cast<unsigned char>(bytes[at - 1]), "seeking finds the same bytes");
        }
    } catch (const files::FileError&) { // NOLINT(bugprone-empty-catch): a refusal is a right answer
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const auto source = std::make_shared<files::Memory>();
    source->write("game.zip", {data, size});
    load::Library library(source);
    for (const Loaded* const loaded : library.loadAll("game.zip"))
        requirePrintable(loaded->diagnostics);
    try {
        const auto zip = std::make_shared<const pack::Zip>(files::File("game.zip", source));
        for (const std::string& name : zip->names()) {
            require(zip->pathOf(name).normalised().text().starts_with("game.zip/"), "no name leads out of the zip");
            readInEveryWay(files::File(zip->pathOf(name), zip));
        }
    } catch (const files::FileError&) { // NOLINT(bugprone-empty-catch): a refusal is a right answer
    }
    return 0;
}
