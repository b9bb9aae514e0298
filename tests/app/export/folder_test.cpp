#include "app/export/folder.hpp"
#include "app/export/targets.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::app;
using namespace sp::test;

TEST_CASE("a folder's export takes the place of the one before, and of nothing else") {
    const Folder folder;
    const auto read = [&](const std::string& name) { return files::File(folder / name).read(); };
    writeFolder({{"index.html", "one"}, {"rooms/old.zip", "old"}, {"rooms/edited.zip", "plain"}}, folder / "site");
    folder.write("site/CNAME", "mine");
    folder.write("site/rooms/edited.zip", "edited");

    writeFolder({{"index.html", "two"}}, folder / "site");
    CHECK(read("site/index.html") == "two");
    CHECK_FALSE(files::File(folder / "site/rooms/old.zip").exists());
    CHECK(read("site/rooms/edited.zip") == "edited");

    CHECK_THROWS_WITH(writeFolder({{"A", "new"}, {"CNAME", "new"}}, folder / "site"), doctest::Contains("be lost"));
    CHECK(read("site/CNAME") == "mine");
    CHECK_FALSE(files::File(folder / "site/A").exists());

    folder.write("site/index.html", "my own page");
    CHECK_THROWS_WITH(writeFolder({{"index.html", "three"}}, folder / "site"), doctest::Contains("be lost"));
}

TEST_CASE("an export that fails half way leaves the one before") {
    const Folder folder;
    writeFolder({{"a", "one"}}, folder / "site");
    CHECK_THROWS(writeFolder({{"a", "two"}, {"b", files::File(folder / "gone")}}, folder / "site"));
    CHECK(files::File(folder / "site/a").read() == "one");
}

TEST_CASE("an export removes nothing outside its folder, whatever the list there says") {
    const Folder folder;
    writeFolder({{"a", "mine"}}, folder / "site");
    folder.write("a", "mine");
    std::string receipt = files::File(folder / "site/.scene-player-export").read();
    folder.write("site/.scene-player-export", receipt.insert(receipt.find(' ') + 1, "x/../../"));
    writeFolder({{"b", "new"}}, folder / "site");
    CHECK(files::File(folder / "a").exists());
}

TEST_CASE("a player that has not been built for a system is named, with the way to build it") {
    CHECK_THROWS_WITH(runtimeFor("amiga"), doctest::Contains("scripts/cross amiga"));
}
