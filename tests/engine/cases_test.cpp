// The tests that are data: tests/cases, and the project's own scenes and documents.
#include "engine/files/file.hpp"
#include "engine/load/grammar.hpp"
#include "engine/load/loader.hpp"
#include "engine/load/script.hpp"
#include "tests/support/cases.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/validator.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::test;
namespace fs = std::filesystem;

namespace {

void checkWins(const fs::path& scenes, const fs::path& file) {
    INFO(file.string());
    const load::Script script = load::parseScript(file, files::File(file).read());
    REQUIRE(script.diagnostics.text() == "");
    REQUIRE(!script.inputs.empty());
    Game game = startFile((scenes / file.filename()).replace_extension(".xml"), script.seed.value_or(1));
    for (const Input& input : script.inputs) {
        game.advance(input.time, script.inputs);
        REQUIRE(validate(game.world()).value_or("") == "");
    }
    game.advance(script.inputs.back().time + 20 * second, script.inputs);
    CHECK(stateOf(game, "victory") == "won");
    CHECK(game.faults().text() == "");
}

std::vector<fs::path> manual() {
    std::vector<fs::path> pages = {source("README.md")};
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source("docs"))) {
        if (entry.path().extension() == ".md")
            pages.push_back(entry.path());
    }
    return pages;
}

} // namespace

TEST_CASE("conformance cases") {
    for (const std::string folder : {"core", "games", "errors", "pixels", "pictures", "text"}) {
        for (const fs::path& file : filesIn("tests/cases/" + folder, ".xml"))
            checkCase(file);
    }
}

TEST_CASE("rules of the language") {
    for (const fs::path& file : filesIn("tests/cases/rules", ".txt")) {
        INFO(file.filename().string());
        checkRules(files::File(file).read());
    }
}

TEST_CASE("bundled scenes, and those that they lead to, have no messages") {
    for (const fs::path& file : filesIn("scenes", ".xml"))
        CHECK(load::Library().check(file).text() == "");
}

TEST_CASE("each recorded playthrough wins its game") {
    for (const std::string name : {"controls", "countess", "engine", "fifteen", "gems", "pairs"})
        checkWins(source("scenes"), source("tests/playthroughs") / (name + ".test"));
}

TEST_CASE("the scenes and recordings of an earlier release still load and win") {
    for (const fs::path& file : filesIn("tests/released/1.0/scenes", ".xml"))
        CHECK_FALSE(load::Library().check(file).hasErrors());
    for (const std::string name : {"countess", "fifteen", "pairs"})
        checkWins(source("tests/released/1.0/scenes"), source("tests/released/1.0/playthroughs") / (name + ".input"));
}

TEST_CASE("a pack of the first format still opens, and plays into its second room") {
    const fs::path pack = source("tests/released/packs/version-1.zip");
    const auto library = std::make_shared<load::Library>();
    REQUIRE(library->check(pack).text() == "");
    Game game(library->load(pack).scene, 1, load::finderFor(library));
    game.advance(200 * millisecond, {});
    CHECK(game.world().scene().title == "Комната");
}

TEST_CASE("every XML example in the documents loads with no message") {
    constexpr std::string_view fence = "```xml\n";
    std::size_t examples = 0;
    for (const fs::path& document : manual()) {
        const std::string text = files::File(document).read();
        for (std::size_t at = text.find(fence); at != std::string::npos; at = text.find(fence, at), ++examples) {
            at += fence.size();
            const std::string example = text.substr(at, text.find("```", at) - at);
            INFO(document.filename().string(), ":\n", example);
            CHECK(load::loadScene(source("example.xml"), example).diagnostics.text() == "");
        }
    }
    CHECK(examples > 0);
}

TEST_CASE("the manual names every element and attribute") {
    std::string reference;
    for (const fs::path& page : manual())
        reference += files::File(page).read();
    const auto checkNamed = [&](std::string_view word) {
        CHECK_MESSAGE(mentions(reference, '`' + std::string(word) + '`'), std::string(word));
    };
    for (const ElementRow& element : elementTable) {
        checkNamed(element.name);
        for (const load::Rule& rule : load::rulesFor(element.tag).attributes)
            checkNamed(rule.name);
    }
}
