#include "engine/files/native.hpp"
#include "engine/load/loader.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>
#include <sys/stat.h>

using namespace sp;
using namespace sp::test;

TEST_CASE("a pipe is not opened, as whatever kind of file") {
    const Folder folder;
    for (const std::string name : {"pipe.xml", "pipe.png", "pipe.ttf", "pipe.wav"}) {
        REQUIRE(mkfifo((folder / name).c_str(), 0600) == 0);
        const Loaded including = load::loadScene(folder / "main.xml", "<include file='" + name + "'/>");
        CHECK(!including.scene);
        for (const Loaded& loaded : {including, load::loadScene(folder / name),
                                     load::loadScene(folder / "main.xml", "<res id='a' file='" + name + "'/>")})
            CHECK(mentions(loaded.diagnostics.text(), "not a regular file"));
    }
}

TEST_CASE("a link to nothing is not suggested in its own place") {
    const Folder folder;
    std::filesystem::create_symlink("gone", folder / "dangling.xml");
    CHECK_THROWS_WITH(files::File(folder / "dangling.xml").requireReadable(), "there is no such file");
}

TEST_CASE("a name need not be UTF-8") {
    CHECK(files::Path(files::native("not UTF-8: \xff")).text() == "not UTF-8: \xff");
}
