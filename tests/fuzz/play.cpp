#include "tests/fuzz/play.hpp"

#include "engine/files/memory.hpp"
#include "engine/load/library.hpp"
#include "engine/load/loader.hpp"
#include "engine/load/script.hpp"
#include "tests/fuzz/require.hpp"
#include "tests/support/digest.hpp"
#include "tests/support/validator.hpp"

namespace sp::test {
namespace {

/// All the files that a fuzzed scene can reach.
std::shared_ptr<const files::Memory> someFiles() {
    auto memory = std::make_shared<files::Memory>();
    const files::Path art = SOURCE_DIR "/tests/cases/art";
    for (const std::string& name : files::disk()->list(art, 100)) {
        // The scenes that the search starts from name them in both ways.
        for (const char* const folder : {"", "../art"})
            memory->write(files::Path(folder) / name, files::File(art / name).read());
    }
    memory->write("click.wav", files::File(SOURCE_DIR "/assets/sounds/click.wav").read());
    return memory;
}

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
    1000 click 5 5 right
    1100 wheel 5 5 2
    1200 type "Zoë"
    1300 key Backspace
    1500 move 25 25
)";

void play(const std::shared_ptr<const Scene>& scene, const std::shared_ptr<const files::Source>& source) {
    static const std::vector<Input> inputs = load::parseScript("input", script).inputs;
    Game stepped(scene, 1, load::finderFor(std::make_shared<load::Library>(source)));
    Game skipping = stepped;
    for (Time time = 0; time <= runLength; time += tickLength) {
        stepped.advance(time, inputs);
        const std::optional<std::string> broken = validate(stepped.world());
        require(!broken, broken.value_or("").c_str());
    }
    skipping.advance(runLength, inputs);
    require(digest(stepped) == digest(skipping), "skipping idle ticks changes nothing");
    requirePrintable(stepped.faults());
}

} // namespace

void loadAndPlay(std::string text) {
    static const std::shared_ptr<const files::Source> source = someFiles();
    const Loaded loaded = load::loadScene("fuzzed.xml", std::move(text), source);
    requirePrintable(loaded.diagnostics);
    require(!loaded.scene == loaded.diagnostics.hasErrors(), "a scene loads or says why not");
    if (loaded.scene && loaded.scene->objects.size() <= mostObjectsPlayed)
        play(loaded.scene, source);
}

} // namespace sp::test
