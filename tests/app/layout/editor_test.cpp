#include "app/layout/editor.hpp"
#include "engine/files/file.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::app;
using namespace sp::test;

namespace {

struct LayingOut {
    Folder folder;
    std::optional<Game> game;
    LayoutEditor layout;

    explicit LayingOut(std::string_view scene, std::string_view included = "") {
        folder.write("s.xml", scene);
        folder.write("part.xml", included);
        reload();
    }

    void reload() { game.emplace(startFile(folder / "s.xml")).advance(second); }
    [[nodiscard]] const World& world() const { return game.value().world(); } // NOLINT(*-unchecked-optional-access)
    [[nodiscard]] std::string file(const char* name = "s.xml") const { return files::File(folder / name).read(); }

    /// What the author is told.
    std::string move(std::string_view id, Vec by) {
        layout.move(world(), objectNamed(world().scene(), id), by);
        return layout.letGo();
    }
};

std::string afterMoving(std::string_view scene, Vec by = {5, -2}) {
    LayingOut laying(scene);
    laying.move("a", by);
    return laying.file();
}

} // namespace

TEST_CASE("a move is written where the object got its place") {
    CHECK(afterMoving(R"(<obj x="1"/><obj id="a" y="0.5" x="10"/>)") == R"(<obj x="1"/><obj id="a" y="-1.5" x="15"/>)");
    CHECK(afterMoving(R"(<obj id="a" w="9"/>)") == R"(<obj id="a" x="5" y="-2" w="9"/>)");
    CHECK(afterMoving(R"(<obj id="a" x="1" y="{x}"/>)", {5, 0}) == R"(<obj id="a" x="6" y="{x}"/>)");
    CHECK(afterMoving(R"(<obj id="a" x="1"><move dx="9" tm="5000"/></obj>)", {5, 0}) ==
          R"(<obj id="a" x="6"><move dx="9" tm="5000"/></obj>)");
    CHECK(afterMoving(R"(<template id="t" x="20"/><obj id="a" like="t"/><obj like="t"/>)", {5, 0}) ==
          R"(<template id="t" x="20"/><obj id="a" like="t" x="25"/><obj like="t"/>)");
    CHECK(
        afterMoving(
            R"(<obj id="a" y="3"><st id="s"><init x="1"/><time tm="9" go="t"/></st><st id="t"><init x="40"/></st></obj>)") ==
        R"(<obj id="a" y="1"><st id="s"><init x="1"/><time tm="9" go="t"/></st><st id="t"><init x="45"/></st></obj>)");
    CHECK(afterMoving(R"(<obj id="a" w="2" h="2" cx="50" cy="0"/>)", {5, 0}) ==
          R"(<obj id="a" x="54" y="99" w="2" h="2" cx="50" cy="0"/>)");

    LayingOut laying(R"(<scene><obj id="b"/><include file="part.xml"/></scene>)",
                     R"(<scene><obj/><obj id="a"/></scene>)");
    CHECK(laying.move("a", {0, 4}) == R"(Moved "a" to y="4". Ctrl+Z undoes it)");
    CHECK(laying.file("part.xml") == R"(<scene><obj/><obj id="a" y="4"/></scene>)");
}

TEST_CASE("an expression or a group's value is not written, and the author is told why") {
    const auto refusal = [](const std::string& scene, std::string_view id = "a") {
        LayingOut laying(scene, R"(<obj id="c"/>)");
        const std::string words = laying.move(id, {1, 1});
        CHECK(laying.file() == scene);
        CHECK(laying.file("part.xml") == R"(<obj id="c"/>)");
        return words.substr(words.find(": ") + 2);
    };
    CHECK(refusal(R"(<obj id="a" x="1" y="2 * 3"/>)") == "its y is an expression");
    CHECK(refusal(R"(<obj id="a" x="{mouse.x}"/>)") == "its x is an expression");
    CHECK(refusal(R"(<obj id="a"><init x="w + 1"/></obj>)") == "its x is an expression");
    CHECK(refusal(R"(<obj id="a" count="3"/>)", "a[1]") == "its x belongs to a whole group, of 3 objects");
    CHECK(refusal(R"(<template id="t"><obj id="b"/></template><obj id="a" like="t"/><obj like="t"/>)", "a.b") ==
          "its x belongs to a whole group, of 2 objects");
    CHECK(refusal(R"(<template id="t"><init y="1"/></template><obj id="a" like="t"/><obj like="t"/>)") ==
          "its y belongs to a whole group, of 2 objects");
    CHECK(refusal(R"(<obj id="a"><include file="part.xml"/></obj><obj><include file="part.xml"/></obj>)", "a.c") ==
          "its x belongs to a whole group, of 2 objects");
}

TEST_CASE("a file that has been changed meanwhile is not written, even once it has been reloaded") {
    LayingOut laying(R"(<obj id="a" x="1"/>)");
    laying.layout.move(laying.world(), ObjectId(0), {5, 0});
    laying.folder.write("s.xml", R"(<obj id="b" x="1"/>)");
    laying.reload();
    laying.layout.move(laying.world(), ObjectId(0), {1, 0});
    CHECK(mentions(laying.layout.letGo(), R"("s.xml" has been changed meanwhile)"));
    CHECK(laying.file() == R"(<obj id="b" x="1"/>)");
}

TEST_CASE("moves add up before their reload, show meanwhile, and are undone one by one") {
    LayingOut laying(R"(<obj id="a" x="1"/>)");
    const auto shown = [&] {
        return laying.layout.preview(laying.world()).value_or(laying.world()).pose(0, second).position();
    };
    laying.move("a", {1, 0});
    laying.move("a", {1, 2});
    CHECK(laying.file() == R"(<obj id="a" x="3" y="2"/>)");
    CHECK(shown() == Vec{3, 2});
    laying.reload();
    CHECK(shown() == Vec{3, 2});

    laying.layout.undo();
    CHECK(laying.file() == R"(<obj id="a" x="2"/>)");
    laying.folder.write("s.xml", R"(<obj id="a" x="2"/> )");
    CHECK(mentions(laying.layout.undo(), "has been changed meanwhile"));
    laying.folder.write("s.xml", R"(<obj id="a" x="2"/>)");
    laying.layout.undo();
    CHECK(laying.file() == R"(<obj id="a" x="1"/>)");
    CHECK(laying.layout.undo() == "There is no move to undo");
}

TEST_CASE("a read-only file is left as it is") {
    LayingOut laying(R"(<obj id="a"/>)");
    std::filesystem::permissions(laying.folder / "s.xml", std::filesystem::perms::owner_read);
    CHECK(mentions(laying.move("a", {1, 1}), "is read-only"));
    CHECK(laying.file() == R"(<obj id="a"/>)");
    std::filesystem::permissions(laying.folder / "s.xml", std::filesystem::perms::owner_all);
}
