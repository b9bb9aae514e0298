// The tests that are data: tests/cases, and the project's own scenes and documents.
#include "engine/files/file.hpp"
#include "engine/load/grammar.hpp"
#include "engine/load/loader.hpp"
#include "engine/load/script.hpp"
#include "tests/support/cases.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::test;
namespace fs = std::filesystem;

TEST_CASE("conformance cases") {
    for (const std::string folder : {"core", "games", "errors", "pixels", "pictures"}) {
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
    for (const std::string name : {"countess", "fifteen", "pairs"}) {
        INFO(name);
        const fs::path file = source("tests/playthroughs/" + name + ".input");
        const load::Script script = load::parseScript(file, files::File(file).read());
        REQUIRE(script.diagnostics.text() == "");
        REQUIRE(!script.inputs.empty());
        Game game = startFile(source("scenes/" + name + ".xml"), script.seed.value_or(1));
        game.advance(script.inputs.back().time + 20 * second, script.inputs);
        CHECK(stateOf(game, "victory") == "won");
        CHECK(game.faults().text() == "");
    }
}

TEST_CASE("every XML example in the documents loads with no message") {
    constexpr std::string_view fence = "```xml\n";
    std::vector<fs::path> documents = filesIn("docs", ".md");
    documents.push_back(source("README.md"));
    std::size_t examples = 0;
    for (const fs::path& document : documents) {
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

TEST_CASE("the reference names every element and attribute") {
    const std::string reference = files::File(source("docs/language.md")).read();
    const auto checkNamed = [&](std::string_view word) {
        CHECK_MESSAGE(mentions(reference, '`' + std::string(word) + '`'), std::string(word));
    };
    for (const ElementRow& element : elementTable) {
        checkNamed(element.name);
        for (const load::Rule& rule : load::rulesFor(element.tag).attributes)
            checkNamed(rule.name);
    }
}
