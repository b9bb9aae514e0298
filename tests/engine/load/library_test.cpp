#include "engine/files/memory.hpp"
#include "engine/load/library.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

#include <future>

using namespace sp;
using namespace sp::test;

namespace {

std::string leadingTo(const std::string& file) {
    return "<obj><st><time tm='1' scene='" + file + "'/></st></obj>";
}

std::shared_ptr<files::Memory> holding(const std::map<std::string, std::string>& texts) {
    auto memory = std::make_shared<files::Memory>();
    for (const auto& [name, text] : texts)
        memory->write(name, text);
    return memory;
}

} // namespace

TEST_CASE("after an edit, only the scenes whose files changed are read again") {
    const auto memory = holding({{"hall.xml", leadingTo("cellar.xml")},
                                 {"cellar.xml", "<include file='hud.xml'/>"},
                                 {"attic.xml", "<res id='a' file='late.png'/>"},
                                 {"hud.xml", "<obj id='old'/>"}});
    load::Library before(memory);
    for (const char* const name : {"hall.xml", "cellar.xml", "attic.xml"})
        REQUIRE(before.load(name).scene);
    memory->write("hud.xml", "<obj id='new'/>");
    memory->write("late.png", files::File(source("tests/cases/art/ring.png")).read());

    const std::shared_ptr<load::Library> after = before.refreshed();
    CHECK(after->load("hall.xml").scene == before.load("hall.xml").scene);
    CHECK(objectNamed(*after->load("cellar.xml").scene, "new") != none);
    CHECK(objectNamed(*before.load("cellar.xml").scene, "old") != none);
    CHECK(mentions(before.load("attic.xml").diagnostics.text(), "no such file"));
    CHECK(after->load("attic.xml").diagnostics.text() == "");
}

TEST_CASE("threads that ask for one scene at once get the same one") {
    load::Library library(holding({{"hall.xml", repeated("<obj/>", 200)}}));
    std::vector<std::future<const Scene*>> loads;
    for (const char* const name : {"hall.xml", "./hall.xml", "a/../hall.xml", "hall.xml"})
        loads.push_back(std::async(std::launch::async, [&library, name] { return library.load(name).scene.get(); }));
    for (std::future<const Scene*>& load : loads)
        CHECK(load.get() == library.load("hall.xml").scene.get());
}

TEST_CASE("a check follows scene actions out of a file that has an error") {
    for (const std::string fault : {"<ojb/>", "<obj state='none'/>", "<include file='gone.xml'/>"}) {
        load::Library library(
            holding({{"hall.xml", leadingTo("cellar.xml") + fault}, {"cellar.xml", "\n<obj w='-1'/>"}}));
        const std::string text = library.check("hall.xml").text();
        INFO(text);
        CHECK(mentions(text, "hall.xml:1: error"));
        CHECK(mentions(text, "cellar.xml:2: error"));
    }
}
