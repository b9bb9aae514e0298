// It is here, and not among the program's tests, because the scene generator is.
#include "app/platform/process.hpp"
#include "engine/base/text.hpp"
#include "engine/files/file.hpp"
#include "engine/load/script.hpp"
#include "tests/support/generator.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::test;

namespace {

/// Has the real program play up to the last of the inputs, and returns its save.
std::string playInProcess(const Folder& folder, Seed seed, std::span<const Input> inputs) {
    const std::filesystem::path data = folder / "data";
    const app::StandardErrorMuted warningsOfGeneratedScenes;
    app::Child player({PLAYER, "trace", files::Path(folder / "first.xml").text(), "--input", "-", "--seed",
                       std::to_string(seed), "--data", files::Path(data).text(), "--obj", "lead", "--at",
                       formatNumber(toMilliseconds(inputs.back().time))});
    for (const Input& input : inputs)
        app::write(player.input(), load::scriptLine(input), "the input");
    player.finish(); // its status is 1 if the scene has halted an object, as some do
    return files::File(std::filesystem::directory_iterator(data)->path() / slotFileName(1)).read();
}

} // namespace

TEST_CASE("a generated scene that is saved at any tick, and loaded in a new process, ends as if it had never stopped") {
    constexpr Time end = 5 * second;
    for (Seed seed = 1001; seed <= (isOptimised ? 1020 : 1003); ++seed) {
        CAPTURE(seed);
        const Folder folder;
        Game unbroken = startGenerated(folder, seed);
        const std::vector<Input> inputs = generatedInputs(seed, end);
        RandomStream random(seed);
        const Time saved = tickAtOrAfter(static_cast<Time>(random.next() * 4 * second));
        const Time loaded = tickAtOrAfter(static_cast<Time>(random.next() * 8 * second));

        unbroken.advance(saved, savingAt(saved, inputs));
        const std::string halfway = playInProcess(folder, seed, savingAt(saved, inputs));
        REQUIRE(halfway == unbroken.store().slots.at(1)->text());

        unbroken.advance(end, savingAt(end, inputs));
        CHECK(playInProcess(folder, 1, loadingAt(loaded, saved, savingAt(end, inputs))) ==
              unbroken.store().slots.at(1)->text());
    }
}
