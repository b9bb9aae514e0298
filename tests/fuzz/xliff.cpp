// Reads the input as XLIFF, brings it up to date, and plays a scene that it translates.
#include "engine/load/words/xliff.hpp"
#include "engine/files/bundled.hpp"
#include "engine/files/memory.hpp"
#include "engine/load/library.hpp"
#include "engine/load/words/xliff_update.hpp"
#include "engine/sim/game.hpp"
#include "tests/fuzz/require.hpp"

using namespace sp;
using namespace sp::test;

namespace {

void play(const std::shared_ptr<files::Memory>& memory) {
    memory->write("main.xml", R"~(<var id="n"/> <res id="ru" file="ru.xlf" if="n % 2"/>
        <obj id="a" rich="1" text="Found {n}"><time tm="10" do="n += 1" time="0"/></obj>
        <obj id="b" text="{#a.text} {tr('Door')}"/> <obj text="Door"/>)~");
    const auto library = std::make_shared<load::Library>(memory);
    const Loaded& loaded = library->load("main.xml");
    requirePrintable(loaded.diagnostics);
    if (loaded.scene)
        Game(loaded.scene, 1, load::finderFor(library)).advance(3 * tickLength);
}

/// The sources and targets, in order. Throws Flaw.
std::vector<std::string> wordsIn(const std::string& text) {
    std::vector<std::string> words;
    load::readXliff(text, [&](const load::XliffUnit& unit) {
        if (!unit.target.empty())
            words.insert(words.end(), {unit.source, unit.target});
    });
    return words;
}

void update(const std::string& text) {
    const std::vector<load::SourceString> strings = {{"Door", {{0, 1}, {0, 2}}}, {" <&\n ", {{0, 3}}}};
    const std::vector<std::string> names = {"main.xml"};
    std::vector<std::string> words;
    try {
        words = wordsIn(text);
    } catch (const Flaw& flaw) {
        return require(flaw.offset <= text.size() && !flaw.message.empty(), "a refusal says where and why");
    }
    const std::string once = load::updateXliff(text, strings, names).text;
    require(wordsIn(once) == words, "an update loses no translation");
    require(load::updateXliff(once, strings, names).text == once, "a second update changes nothing");
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const auto font = text::Face::open(files::defaultFont()); // held, so that no load reads it again
    std::string text(data, size);
    const auto memory = std::make_shared<files::Memory>();
    memory->write("ru.xlf", text);
    play(memory);
    if (!files::decode(text))
        update(text);
    return 0;
}
