// Loads a saved game of tests/released/save-format-1, plays on, and checks that what it saves then loads too.
#include "engine/files/file.hpp"
#include "engine/load/library.hpp"
#include "engine/load/script.hpp"
#include "engine/sim/game.hpp"
#include "tests/fuzz/require.hpp"

using namespace sp;
using namespace sp::test;

namespace {

/// A save names its scene, and a fuzzed one is kept to those of the game.
const Loaded& findRoom(const files::Path& file) {
    static load::Library library;
    const std::string name = file.name();
    const bool isRoom = name == "hall.xml" || name == "cellar.xml" || name == "menu.xml";
    return library.load(files::Path(SOURCE_DIR "/tests/released/save-format-1") / (isRoom ? name : "gone.xml"));
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const std::vector<Input> inputs =
        load::parseScript("input", "0 key L\n30 click 90 90\n50 click 204 5\n300 key S\n400 key B\n900 key S").inputs;
    Profile profile;
    try {
        addToStore(profile.store, lastingFileName, std::string(data, size));
        addToStore(profile.store, slotFileName(1), std::string(data, size));
    } catch (const SaveError&) { // NOLINT(bugprone-empty-catch): the game plays with whatever was accepted
    }
    Game game(findRoom("menu.xml").scene, 1, findRoom, std::move(profile));
    game.advance(1000 * millisecond, inputs);
    requirePrintable(game.faults());
    Store again;
    for (const auto& [slot, saved] : game.store().slots)
        addToStore(again, slotFileName(slot), saved->text());
    return 0;
}
