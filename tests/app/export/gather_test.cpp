#include "app/export/gather.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::app;
using namespace sp::test;

TEST_CASE("each room of a gathered game knows the files that it needs and the rooms that it leads to") {
    const Folder folder;
    folder.write("art/a.png", files::File(source("tests/cases/art/sheet.png")).read());
    folder.write("s/hud.xml", "<obj w='9' h='9'><st><click scene='title.xml'/></st></obj>");
    folder.write("s/title.xml", "<obj w='9' h='9'><st><click scene='rooms/hall.xml'/></st></obj>");
    folder.write("s/rooms/hall.xml", "<scene><include file='../hud.xml'/><res id='a' file='../../art/*.png'/></scene>");

    using Names = std::set<std::string>;
    const GatheredGame game = gather(folder / "s/title.xml");
    REQUIRE(game.rooms.size() == 2);
    CHECK(game.rooms[0].needs == Names{"game/title.xml"});
    CHECK(game.rooms[1].needs == Names{"art/a.png", "game/hud.xml", "game/rooms/hall.xml"});
    CHECK(game.files.size() == 4);
}
