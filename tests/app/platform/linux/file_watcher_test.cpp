#include "app/platform/file_watcher.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>
#include <sys/inotify.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>

using namespace sp;
using namespace sp::app;
using namespace sp::test;
namespace fs = std::filesystem;

namespace {

bool isAtWatchLimit = false;

/// It has `top/middle/art/s.xml`, and a link `link` to `top`.
struct Watching {
    Folder folder;
    FileWatcher watcher;

    explicit Watching(std::string_view watched) {
        for (const std::string_view top : {"top", "other"}) {
            fs::create_directories(folder / top / "middle/art");
            folder.write(std::string(top) + "/middle/art/s.xml", top);
        }
        fs::create_directory_symlink("top", folder / "link");
        watcher.add(std::array{files::File(folder / watched)});
        REQUIRE(!watcher.takeChange());
    }

    void repoint(std::string_view link, const fs::path& target) const {
        fs::create_symlink(target, folder / "new link");
        fs::rename(folder / "new link", folder / link);
    }
};

} // namespace

/// Stands in for the C library's, as the real limit is the whole machine's.
extern "C" int inotify_add_watch(int descriptor, const char* path, std::uint32_t mask) noexcept { // NOLINT
    errno = ENOSPC;
    return isAtWatchLimit ? -1 : static_cast<int>(syscall(SYS_inotify_add_watch, descriptor, path, mask));
}

TEST_CASE("a watcher hears of its files, and not of their neighbours") {
    Watching watching("link/middle/art/s.xml");
    for (const std::string_view neighbour : {"top/middle/art/other.xml", "top/middle/s.xml", "top/s.xml", "s.xml"})
        watching.folder.write(neighbour, "");
    CHECK(!watching.watcher.takeChange());
    watching.folder.write("top/middle/art/s.xml", "new");
    CHECK(watching.watcher.takeChange());
    CHECK(!watching.watcher.takeChange());
    watching.watcher.clear();
    watching.folder.write("top/middle/art/s.xml", "newer");
    CHECK(!watching.watcher.takeChange());
}

TEST_CASE("a watcher hears when any folder or link on the way is swapped") {
    Watching watching("link/middle/art/s.xml");
    const Folder& folder = watching.folder;
    SUBCASE("the parent") {
        fs::rename(folder / "top/middle/art", folder / "old");
    }
    SUBCASE("a grandparent") {
        fs::rename(folder / "top/middle", folder / "old");
    }
    SUBCASE("what a link leads to") {
        fs::rename(folder / "top", folder / "old");
    }
    SUBCASE("a link") {
        watching.repoint("link", "other");
    }
    CHECK(watching.watcher.takeChange());
}

TEST_CASE("a watcher follows a chain of links to a file, and gives up on a loop of them") {
    Watching watching("top/middle/art/s.xml");
    watching.watcher.clear();
    watching.repoint("b.xml", "link/middle/../middle/art/s.xml");
    watching.repoint("a.xml", watching.folder / "b.xml");
    watching.repoint("loop", "loop");
    watching.watcher.add(
        std::array{files::File(watching.folder / "a.xml"), files::File(watching.folder / "loop/s.xml")});
    watching.folder.write("top/middle/art/s.xml", "new");
    CHECK(watching.watcher.takeChange());
    watching.repoint("b.xml", "other/middle/art/s.xml");
    CHECK(watching.watcher.takeChange());
}

TEST_CASE("a watcher hears of a folder that is made, of a file that fits a pattern, and of a save before it began") {
    Watching watching("top/new/deeper/s.xml");
    fs::create_directory(watching.folder / "top/new");
    CHECK(watching.watcher.takeChange());

    watching.watcher.add(std::array{files::File(watching.folder / "walk_*.png")});
    watching.folder.write("run_1.png", "");
    CHECK(!watching.watcher.takeChange());
    watching.folder.write("walk_1.png", "");
    CHECK(watching.watcher.takeChange());

    const files::File read(watching.folder / "other/middle/art/s.xml");
    watching.folder.write("other/middle/art/s.xml", "saved during the load");
    watching.watcher.add(std::array{read});
    CHECK(watching.watcher.takeChange());
}

TEST_CASE("at the system's limit on watches, polling finds each change once") {
    isAtWatchLimit = true;
    Watching watching("top/middle/art/s.xml");
    isAtWatchLimit = false;
    CHECK(watching.watcher.needsPolling());
    watching.folder.write("top/middle/art/s.xml", "a longer text");
    watching.watcher.poll();
    CHECK(watching.watcher.takeChange());
    watching.watcher.poll();
    CHECK(!watching.watcher.takeChange());
}
