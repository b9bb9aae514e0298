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

TEST_CASE("a check warns where scenes declare one shared variable differently") {
    const auto warningOf = [](const std::string& first, const std::string& second, const std::string& link = "") {
        load::Library library(
            holding({{"hall.xml", "<var id='v' " + first + "/><obj><time tm='1' scene='stairs.xml'/></obj>"},
                     {"stairs.xml", "<obj><time tm='1' scene='cellar.xml' " + link + "/></obj>"},
                     {"cellar.xml", "\n<var id='v' " + second + "/>" + leadingTo("stairs.xml")}}));
        const Diagnostics messages = library.check("hall.xml");
        REQUIRE_MESSAGE(!messages.hasErrors(), messages.text());
        REQUIRE(messages.size() <= 1);
        return messages.size() == 0 ? "" : messages.kept()[0].headline();
    };
    CHECK(warningOf("val='3'", "") ==
          "cellar.xml:2: warning: the shared variable \"v\" starts as 0 here, but starts as 3 in hall.xml:1; "
          "declare it once, in a file that both scenes include, or rename one");
    CHECK(mentions(warningOf("", "val=\"''\""), "is a string here, but is a number"));
    CHECK(mentions(warningOf("count='3'", "list='0, 0'"), "a list of 2 numbers here, but is a list of 3 numbers"));
    CHECK(mentions(warningOf("count='1'", ""), "a number here, but is a list of 1 number "));
    CHECK(mentions(warningOf("list=\"'a', 'b'\"", "list=\"'a', 'c'\""), "item 1 start as 'c' here"));
    CHECK(warningOf("val='1 + 2'", "val='3'") == "");
    CHECK(warningOf("count='2' val='7'", "list='7, 7'") == "");
    CHECK(warningOf("val='rand(1, 6)'", "val='{idle}'") == "");
    CHECK(warningOf("val='3'", "val=\"'a'\"", "restart='1'") == "");
}

TEST_CASE("a check warns of a save that would hold the menu, and not the game") {
    const auto messagesOf = [](const std::string& command, const std::string& first = "load='1'") {
        load::Library library(holding({{"menu.xml", "<obj><key code='A' scene='hall.xml' " + first + "/></obj>"},
                                       {"hall.xml", "<obj>" + command + "</obj>"}}));
        return library.check("menu.xml").text();
    };
    for (const char* const command :
         {"<key code='A' save='1' scene='menu.xml'/>", "<key code='A' save='1'><init scene='./menu.xml'/></key>",
          "<key code='A' scene='menu.xml'><init save='1'/></key>"})
        CHECK(mentions(messagesOf(command), "hall.xml:1: warning: a save is made after the change of scene"));
    CHECK(messagesOf("<key code='A' save='1' scene='hall.xml'/><key code='B' scene='menu.xml'/>") == "");
    CHECK(messagesOf("<key code='A' save='1' scene='menu.xml'/>", "") == "");
    CHECK(messagesOf("<key code='A' save='1' scene='menu.xml'/>", "load='1' save='2'") == "");
}
