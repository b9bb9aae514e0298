#include "app/platform/file_watcher.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

#include <array>

using namespace sp;
using namespace sp::app;
using namespace sp::test;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

struct Watching {
    Folder folder;
    FileWatcher watcher;

    Watching() {
        folder.write("Игра/s.xml", "old");
        folder.write("Игра/art/дверь.png", "old");
        add("Игра/s.xml");
        add("Игра/art/дверь.png");
    }

    void add(std::string_view name) { watcher.add(std::array{files::File(folder / name)}); }

    /// Only a failing test waits for the whole of a long time, and a slow machine cannot fail a short one.
    bool hearsWithin(std::chrono::milliseconds most) {
        sleepUntilReady(std::array{watcher.handle()}, most);
        return watcher.takeChange();
    }
};

} // namespace

TEST_CASE("a watcher hears of its files, and not of their neighbours") {
    Watching watching;
    for (const std::string_view neighbour : {"Игра/other.xml", "Игра/art/s.xml", "s.xml"})
        watching.folder.write(neighbour, "");
    CHECK(!watching.hearsWithin(200ms));
    watching.folder.write("Игра/s.xml", "new");
    CHECK(watching.hearsWithin(1min));
    CHECK(!watching.watcher.needsPolling());
}

TEST_CASE("a watcher lets the author save, move and delete, and hears of it") {
    Watching watching;
    const Folder& folder = watching.folder;
    SUBCASE("a file in a subfolder") {
        folder.write("Игра/art/дверь.png", "new");
    }
    SUBCASE("a file that is replaced, in other letter case") {
        folder.write("Игра/s.tmp", "new");
        fs::rename(folder / "Игра/s.tmp", folder / "Игра/S.XML");
    }
    SUBCASE("a file that is deleted") {
        fs::remove(folder / "Игра/s.xml");
    }
    SUBCASE("a subfolder") {
        fs::rename(folder / "Игра/art", folder / "Игра/old");
    }
    SUBCASE("the project's folder") {
        fs::rename(folder / "Игра", folder / "old");
    }
    SUBCASE("a folder that is made") {
        watching.add("Игра/new/deeper/s.xml");
        fs::create_directory(folder / "Игра/new");
    }
    SUBCASE("a file that fits a pattern") {
        watching.add("Игра/walk_*.png");
        folder.write("Игра/walk_1.png", "");
    }
    CHECK(watching.hearsWithin(1min));
}
