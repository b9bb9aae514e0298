#include "app/ui/object_report.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

#include <map>

using namespace sp;
using namespace sp::app;
using namespace sp::test;

namespace {

Game playedFor(Time time, std::string scene) {
    Game game = startText(std::move(scene));
    game.advance(time);
    return game;
}

ObjectId objectIn(const Game& game, std::string_view id) {
    return objectNamed(game.world().scene(), id);
}

} // namespace

TEST_CASE("the inspector has every property, each in the form in which it is written") {
    const std::string sheet = source("assets/walker/walker.png").string();
    const Game game =
        playedFor(250 * millisecond, "<res id='walk' file='" + sheet + R"(' cols="12" rows="3"/><var id="n" val="4"/>
        <obj id="a" x="{n * 2}" color="#f008" hit="pixel" ease="out-back" res="walk" r="1" c1="2" c2="9" ft="100" loop="0"/>
        <obj id="b" text="n is {n}" align="right" ease='cubic-bezier(0.1, -0.2, 0.7, 1.5)'/>)");
    const auto propertiesOf = [&](std::string_view id) {
        std::map<std::string_view, PropertyReport> byName;
        for (const PropertyReport& report : reportProperties(game.world(), objectIn(game, id))) {
            CHECK(report.value != "");
            byName.emplace(report.name, report);
        }
        CHECK(byName.size() == propertyCount);
        return byName;
    };
    const auto a = propertiesOf("a");
    const std::map<std::string_view, std::string> expected = {{"x", "8"},
                                                              {"color", "#ff000088"},
                                                              {"hit", "pixel"},
                                                              {"ease", "out-back"},
                                                              {"res", "walk"},
                                                              {"r", "1"},
                                                              {"c1", "2"},
                                                              {"c2", "9"},
                                                              {"ft", "100"},
                                                              {"loop", "0"},
                                                              {"frame", "row 1, column 4"},
                                                              {"speed", "1"},
                                                              {"text", "none"}};
    for (const auto& [name, value] : expected)
        CHECK(a.at(name).value == value);
    CHECK(a.at("x").liveValue == R"(x="{n * 2}")");
    CHECK(a.at("y").liveValue == "");
    CHECK(a.at("color").swatch == Color{255, 0, 0, 0x88});
    CHECK((a.at("speed").isDefault && !a.at("hit").isDefault && !a.at("y").isDefault));

    const auto b = propertiesOf("b");
    CHECK(b.at("text").value == "'n is 4'");
    CHECK(b.at("align").value == "right");
    CHECK(b.at("ease").value == "cubic-bezier(0.1, -0.2, 0.7, 1.5)");
    CHECK(b.at("res").value == "none");
}

TEST_CASE("the inspector shows strings, lists and live variables, and only the start of a long list") {
    const Game game = playedFor(0, R"(<var id="name" val="'Zoë'"/><var id="items" list="'Knife', 'Rose'"/>
        <var id="many" count="100000" val="7"/><var id="long" val="{len(name)}"/>
        <obj id="a"><var id="own" val="1.5"/><when if="own > 1" do="own = 0.25"/></obj>)");
    const std::vector<VariableReport> shared = reportVariables(game.world(), none);
    REQUIRE(shared.size() == 4);
    CHECK(shared[0].value == "'Zoë'");
    CHECK(shared[1].value == "[2] 'Knife', 'Rose'");
    CHECK(itemText(game.world(), shared[1].type, shared[1].items.first + 1) == "'Rose'");
    CHECK(shared[2].value == "[100000] 7, 7, 7, 7, 7, 7, 7, 7, ...");
    CHECK(shared[3].value == "3");
    CHECK(shared[3].liveValue == "val=\"{len(name)}\"");
    const std::vector<VariableReport> own = reportVariables(game.world(), objectIn(game, "a"));
    REQUIRE(own.size() == 1);
    CHECK(own[0].value == "0.25");
}

TEST_CASE("the inspector shows processes, input commands and whens, with the commands that they hold") {
    using enum CommandReport::Status;
    const Game game = playedFor(250 * millisecond, R"(<var id="n"/><obj id="still"/><obj id="a">
        <key code="A" do="n = 1"/> <when if="n == 0" do="n = 0"/>
        <st id="s">
          <move dx="10" tm="1000"/> <time if="n > 5"/> <when if="x > 9" go="s"/>
          <click><each n="2" as="k"><init z="k"/></each></click>
        </st></obj>)");
    std::vector<std::tuple<std::string_view, CommandReport::Status, Index, std::string>> found;
    const std::vector<CommandReport> reports = reportCommands(game.world(), objectIn(game, "a"));
    found.reserve(reports.size());
    for (const CommandReport& report : reports)
        found.emplace_back(name(game.world().scene().commands[report.command].tag), report.status, report.depth,
                           report.condition);
    CHECK(found == decltype(found){{"time", Waits, 0, "n > 5"},
                                   {"move", Runs, 0, ""},
                                   {"click", Listens, 0, ""},
                                   {"each", IsNested, 1, ""},
                                   {"init", IsNested, 2, ""},
                                   {"key", Listens, 0, ""},
                                   {"when", Watches, 0, "x > 9"},
                                   {"when", Holds, 0, "n == 0"}});
    CHECK(reports.at(1).progress == 0.25);
    CHECK(reportCommands(game.world(), objectIn(game, "still")).empty());
}
