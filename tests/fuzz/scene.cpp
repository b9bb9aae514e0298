// Loads a scene, and plays what loads for 200 ticks.
#include "engine/load/library.hpp"
#include "engine/load/loader.hpp"
#include "engine/load/script.hpp"
#include "tests/fuzz/require.hpp"
#include "tests/support/digest.hpp"

using namespace sp;
using namespace sp::test;
namespace fs = std::filesystem;

namespace {
/// `files`, beside this program.
fs::path folder;
} // namespace

// The linker sends the loader's calls here. Only a path's last name counts, so nothing outside the folder is reached.
#define RESOLVE "_ZN2sp4load7resolveERKNSt10filesystem7__cxx114pathESt17basic_string_viewIcSt11char_traitsIcEE"
fs::path realResolve(const fs::path& holder, std::string_view written) asm("__real_" RESOLVE);
fs::path confinedResolve(const fs::path& holder, std::string_view written) asm("__wrap_" RESOLVE);

fs::path confinedResolve(const fs::path& holder, std::string_view written) {
    const fs::path name = realResolve(holder, written).filename();
    return folder / (name == ".." ? "." : name);
}

namespace {

constexpr Time runLength = 200 * tickLength;
/// Larger scenes only slow the search down.
constexpr std::size_t mostObjectsPlayed = 300;

constexpr const char* script = R"(
    0 move 5 5
    100 click 5 5
    200 key Space
    250 keyup Space
    300 press 6 6
    400 move 105 55
    500 release 215 15
    700 click 50 50
    900 click 5 5
    900 click 5 5
    1500 move 25 25
)";

void play(const std::shared_ptr<const Scene>& scene) {
    static const std::vector<Input> inputs = load::parseScript("input", script).inputs;
    Game stepped(scene, 1, load::finderFor(std::make_shared<load::Library>()));
    Game skipping = stepped;
    for (Time time = 0; time <= runLength; time += tickLength) {
        stepped.advance(time, inputs);
        require(posesAreFinite(stepped.world()), "poses stay finite");
    }
    skipping.advance(runLength, inputs);
    require(digest(stepped) == digest(skipping), "skipping idle ticks changes nothing");
    requirePrintable(stepped.faults());
}

} // namespace

extern "C" int LLVMFuzzerInitialize(const int* /*count*/, char*** arguments) {
    folder = fs::canonical(**arguments).parent_path() / "files";
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const Loaded loaded = load::loadScene(folder / "fuzzed.xml", std::string(data, size));
    for (const fs::path& file : loaded.files)
        require(file.parent_path() == folder, "every file is in the scratch folder");
    requirePrintable(loaded.diagnostics);
    require(!loaded.scene == loaded.diagnostics.hasErrors(), "a scene loads or says why not");
    if (loaded.scene && loaded.scene->objects.size() <= mostObjectsPlayed)
        play(loaded.scene);
    return 0;
}
