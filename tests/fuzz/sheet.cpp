// Reads a sheet's description, as JSON or XML, and cuts and plays all that it describes.
#include "engine/files/memory.hpp"
#include "engine/load/loader.hpp"
#include "engine/picture/cutout.hpp"
#include "tests/fuzz/require.hpp"

#include <algorithm>

using namespace sp;
using namespace sp::test;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const std::string png = files::File(SOURCE_DIR "/tests/cases/art/sheet.png").read();
    const std::string name = size > 0 && data[0] == '<' ? "sheet.xml" : "sheet.json";
    const auto source = std::make_shared<files::Memory>();
    source->write("sheet.png", png);
    source->write(name, {data, size});
    const Loaded loaded = load::loadScene("main.xml", "<res id='s' file='" + name + "'/>", source);
    requirePrintable(loaded.diagnostics);
    if (!loaded.scene || loaded.scene->sheet(ResourceId(0)).isPlaceholder())
        return 0;

    const Sheet& sheet = loaded.scene->sheet(ResourceId(0));
    for (const picture::SharedPicture& picture : sheet.pictures) {
        const auto isBad = picture::faultOf(
            [&] { require(picture::cutOut(*picture).size() == picture->cuts().size(), "each cut has a cutout"); });
        require(!isBad, "the good picture decodes");
    }
    for (const char* const frame : {"Loop", "Animation 2", "rise", "roll*", "*"}) {
        if (const Clip* const clip = sheet.clips->find(frame)) {
            require(std::ranges::max(clip->frames) < sheet.columns, "a clip stays within its sheet");
            require(std::ranges::adjacent_find(clip->starts, std::greater_equal{}) == clip->starts.end(),
                    "each frame takes time");
        }
    }
    return 0;
}
