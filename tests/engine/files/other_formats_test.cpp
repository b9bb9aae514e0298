#include "engine/files/memory.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::test;
using namespace std::string_literals;

namespace {

/// What a check says of these bytes under this name: as the scene or pack itself, or else as a resource.
std::string messagesAbout(const std::string& name, const std::string& bytes) {
    const auto memory = std::make_shared<files::Memory>();
    memory->write(name, bytes);
    memory->write("main.xml", "<res id='a' file='" + name + "'/>");
    return load::Library(memory).check(name.starts_with("game.") ? name : "main.xml").text();
}

} // namespace

TEST_CASE("a file of another format is called by its name, whatever it was wanted for") {
    for (const std::string name : {"game.xml", "game.zip", "a.png", "a.wav", "a.ttf", "a.json", "a.xlf"}) {
        CAPTURE(name);
        CHECK(mentions(messagesAbout(name, "7z\xbc\xaf\x27\x1c\0\4"s), "a 7z archive, which is not supported; unpack"));
        CHECK(mentions(messagesAbout(name, R"({\rtf1\ansi <scene/>})"), "rich text (RTF)"));
    }
    for (const std::string name : {"game.zip", "a.png", "a.mp3", "a.ttf"}) {
        CAPTURE(name);
        CHECK(mentions(messagesAbout(name, "version https://git-lfs.github.com/spec/v1\n"), "git lfs pull"));
        CHECK(mentions(messagesAbout(name, "<!DOCTYPE html>\n<html><svg/></html>"), "a web page"));
    }
}

TEST_CASE("the marks of a merge conflict are called that") {
    CHECK(mentions(messagesAbout("game.xml", "<scene>\n<<<<<<< HEAD\n<obj/>\n=======\n>>>>>>> other\n</scene>"),
                   "game.xml:2: error: this is the mark of a merge conflict"));
}
