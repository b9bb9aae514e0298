#include "engine/files/file.hpp"
#include "engine/files/memory.hpp"
#include "engine/files/native.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

#include <fstream>
#include <functional>
#include <future>

using namespace sp;
using namespace sp::files;
using namespace sp::test;
using namespace std::string_literals;

namespace {

/// A source with some way to write to it, and the folder in it that a test may use.
struct Fixture {
    std::shared_ptr<const files::Source> source;
    Path root;
    std::function<void(const std::string&, const std::string&)> write;

    [[nodiscard]] File file(const Path& name) const { return File(root / name, source); }
};

void onEverySource(const std::function<void(const Fixture&)>& test) {
    SUBCASE("disk") {
        const Folder folder;
        test({disk(), folder / "game", [&](auto& name, auto& bytes) { folder.write("game/" + name, bytes); }});
    }
    SUBCASE("memory") {
        const auto memory = std::make_shared<Memory>();
        test({memory, "game", [&](auto& name, auto& bytes) { memory->write("game/" + name, bytes); }});
    }
}

std::string complaintAbout(const File& file) {
    try {
        return "none, as it holds " + file.read();
    } catch (const FileError& error) {
        return error.what();
    }
}

} // namespace

TEST_CASE("a path that a scene writes is relative to that scene, with either slash") {
    const Path hall = "rooms/hall.xml";
    CHECK(hall.resolve(R"(..\art\Door.PNG)").text() == "rooms/../art/Door.PNG");
    CHECK(hall.resolve("../art/Door.PNG").normalised().text() == "art/Door.PNG");
    CHECK(hall.resolve("/art/door.png").text() == "/art/door.png");
    CHECK(Path("hall.xml").resolve("дверь.png").text() == "дверь.png");
    CHECK(hall.resolve("Door.PNG").extension() == ".png");
    CHECK(hall.name() == "hall.xml");
}

TEST_CASE("a file is read whole, by its start or as a stream") {
    onEverySource([](const Fixture& fixture) {
        fixture.write("art/a.bin", "ab\0\r\ncd"s);
        const File file = fixture.file("art/../art/./a.bin");
        CHECK(file.read() == "ab\0\r\ncd"s);
        CHECK(file.read(2) == "ab");
        CHECK(file.open()->seekg(5).get() == 'c');
        CHECK(file.version() == fixture.file("art/a.bin").version());
    });
}

TEST_CASE("a file that cannot be read says why, and what may have been meant") {
    onEverySource([](const Fixture& fixture) {
        fixture.write("Art/ЇЖАК Ğ.png", "");
        fixture.write("Art/door.png", "");
        if (!fixture.file("ART").exists()) // Windows opens it in any letter case
            CHECK(mentions(complaintAbout(fixture.file("art/їжак ğ.PNG")),
                           "game/Art/ЇЖАК Ğ.png\"; write it in the same"));
        CHECK(complaintAbout(fixture.file("Art/dor.png")) == "there is no such file; did you mean \"door.png\"?");
        CHECK(complaintAbout(fixture.file("none/door.png")) == "there is no such file");
        CHECK(complaintAbout(fixture.file("Art")) == "it is a folder, not a file");
    });
}

TEST_CASE("a file knows whether it has changed since it was looked up") {
    onEverySource([](const Fixture& fixture) {
        const File missing = fixture.file("a.xml");
        CHECK(!missing.exists());
        CHECK(!missing.hasChanged());
        fixture.write("a.xml", "one");
        CHECK(missing.hasChanged());
        const File written = fixture.file("a.xml");
        fixture.write("b.xml", "other");
        CHECK(!written.hasChanged());
        fixture.write("a.xml", "three");
        CHECK(written.hasChanged());
    });
}

TEST_CASE("a folder has changed once it gains a name") {
    const auto memory = std::make_shared<Memory>();
    memory->write("art/1.png", "");
    const File inMemory("art", memory);
    memory->write("art/1.png", "again");
    CHECK(!inMemory.hasChanged());
    memory->write("art/2.png", "");
    CHECK(inMemory.hasChanged());

    const Folder folder;
    const File onDisk(folder / ".");
    for (int frame = 0; frame < 100'000 && !onDisk.hasChanged(); ++frame) // however coarse the disk's clock is
        folder.write(std::to_string(frame) + ".png", "");
    CHECK(onDisk.hasChanged());
}

TEST_CASE("several threads read at once") {
    onEverySource([](const Fixture& fixture) {
        const std::string bytes = repeated("0123456789", 10'000);
        fixture.write("a.bin", bytes);
        const File file = fixture.file("a.bin");
        std::vector<std::future<std::string>> reads;
        for (int thread = 0; thread < 8; ++thread) {
            reads.push_back(std::async(std::launch::async, [&] { return file.read(); }));
            fixture.write(std::to_string(thread), "meanwhile");
        }
        for (std::future<std::string>& read : reads)
            CHECK(read.get() == bytes);
    });
}

TEST_CASE("a scene in memory reads every file from there, and none from the disk") {
    const auto memory = std::make_shared<Memory>();
    const Path onDisk = source("tests/cases/art/ring.png");
    memory->write("art/ring.png", File(onDisk).read());
    memory->write("art/click.wav", File(source("assets/sounds/click.wav")).read());
    memory->write("shared.xml", "<res id='ring' file='art/ring.png'/><res id='click' file='art/click.wav'/>");
    memory->write("rooms/next.xml", "<include file='../shared.xml'/><obj id='there' res='ring'/>");
    memory->write("main.xml", "<obj><st><time tm='10' scene='rooms/next.xml'/></st></obj>");
    memory->write("outside.xml", "<res id='ring' file='" + onDisk.text() + "'/>");

    const auto library = std::make_shared<load::Library>(memory);
    CHECK(library->check("main.xml").text() == "");
    Game game(library->load("main.xml").scene, 1, load::finderFor(library));
    game.advance(second);
    CHECK(objectNamed(game.world().scene(), "there") != none);
    CHECK(mentions(library->check("outside.xml").text(), "there is no such file"));
}

TEST_CASE("a file on the disk is found however the accents of its path are stored") {
    const Folder folder;
    folder.write("e\u0301te\u0301/caf\u00e9.txt", "summer");
    const Path root = folder / ".";
    const File stored(root / "e\u0301te\u0301/caf\u00e9.txt");
    for (const char* const name : {"\u00e9t\u00e9/caf\u00e9.txt", "\u00e9t\u00e9/cafe\u0301.txt"}) {
        CHECK(File(root / name).read() == "summer");
        CHECK(File(root / name).version() == stored.version());
    }
    CHECK(!File(root / "ete/caf\u00e9.txt").exists());
    CHECK(disk()->list(root / "\u00e9t\u00e9", 9).size() == 1);
}
