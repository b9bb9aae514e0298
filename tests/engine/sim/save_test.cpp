// Saved games between runs, and across edits. The rules within one run are in tests/cases/rules/saves.txt.
#include "engine/files/file.hpp"
#include "tests/support/digest.hpp"
#include "tests/support/generator.hpp"
#include "tests/support/validator.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::test;

namespace {

/// A run that shares nothing with any other but the text of its first slot.
Game startWithSave(const std::filesystem::path& file, std::string text) {
    Profile profile;
    addToStore(profile.store, slotFileName(1), std::move(text));
    const auto library = std::make_shared<load::Library>();
    const Loaded& loaded = library->load(file);
    REQUIRE_MESSAGE(loaded.scene, loaded.diagnostics.text());
    return {loaded.scene, 987, load::finderFor(library), std::move(profile)};
}

std::string saveOf(const Game& game) {
    return game.store().slots.at(1)->text();
}

/// A game that is saved at 1 s, edited, and loaded at the start of another run.
struct Edited {
    Folder folder;
    std::string save;
    std::optional<Game> game;

    explicit Edited(std::string_view scene, const std::string& inputs = "") {
        write(scene);
        Game first = startFile(folder / "s.xml");
        first.advance(second, inputsOf(inputs + "\n1000 key F6\n1000 keyup F6"));
        save = saveOf(first);
    }

    void write(std::string_view scene) const {
        folder.write("s.xml",
                     R"(<obj id="keys"><key code="F6" save="1"/><key code="F7" load="1"/></obj>)" + std::string(scene));
    }

    /// Plays `time` past the load.
    const Game& into(std::string_view scene, Time time = 0, const std::string& inputs = "") {
        write(scene);
        Game& loaded = game.emplace(startWithSave(folder / "s.xml", save));
        loaded.advance(time, inputsOf("0 key F7\n" + inputs));
        CHECK(validate(loaded.world()).value_or("") == "");
        return loaded;
    }
};

std::string textOf(const Game& game, std::string_view id) {
    const Caption* const caption = game.world().caption(objectNamed(game.world().scene(), id));
    return caption != nullptr ? caption->text.plain : "";
}

double xOf(const Game& game, std::string_view id) {
    return poseOf(game, id)[Channel::X];
}

} // namespace

TEST_CASE("saving a generated scene at any tick and loading it in another run is the same as never stopping") {
    constexpr Time length = 6 * second;
    const Folder folder;
    for (Seed seed = 1; seed <= (isOptimised ? 150 : 6); ++seed) {
        CAPTURE(seed);
        const Game start = startGenerated(folder, seed);
        const std::vector<Input> inputs = generatedInputs(seed, length);
        RandomStream random(seed);
        for (int round = 0; round < 3; ++round) {
            const Time saved = tickAtOrAfter(static_cast<Time>(random.next() * 4 * second));
            const Time loaded = round == 0 ? 0 : tickAtOrAfter(static_cast<Time>(random.next() * 8 * second));
            CAPTURE(saved);
            Game unbroken = start;
            unbroken.advance(saved, savingAt(saved, inputs));
            Game resumed = startWithSave(folder / "first.xml", saveOf(unbroken));
            const std::vector<Input> rest = loadingAt(loaded, saved, inputs);
            for (Time since = 0; saved + since <= length; since += tickLength) {
                unbroken.advance(saved + since, inputs);
                resumed.advance(loaded + since, rest);
                REQUIRE(validate(resumed.world()).value_or("") == "");
                if (digest(resumed.world(), resumed.now()) != digest(unbroken.world(), unbroken.now()))
                    FAIL("they differ ", toMilliseconds(since), " ms after the load");
            }
        }
    }
}

TEST_CASE("after an edit, what is new starts as new and what is gone is passed over") {
    Edited edited(R"(<var id="gold"/><var id="gone"/><var id="kind" val="4"/><var id="got" count="2"/>
        <obj id="old" keep="1"><tween var="gone" to="5" tm="9000"/></obj>
        <obj id="a" x="5" color="#f00"><var id="lives" val="3"/><var id="left" val="1"/><var id="marks" count="3"/>
          <move dx="2000" tm="2000"/><key code="A" do="gold = 7; lives = 2; got[1] = 9; marks[0] = 1"/></obj>)",
                  "500 key A");
    const Game& game = edited.into(
        R"~(<var id="fresh" val="11"/><var id="gold"/><var id="kind" val="'s'"/><var id="got" count="3" val="1"/>
        <obj id="new"><st id="s"><init do="fresh += gold"/><move dx="100" tm="1000"/></st></obj>
        <obj id="a" x="70" y="8" text="{fresh} {kind} {got[1]}{got[2]} {lives} {mana} {sum(marks)}">
          <var id="mana" val="6"/><var id="marks" count="2"/><var id="lives" val="5"/>
          <!-- The same commands, laid out otherwise. -->
          <MOVE tm="2000"
                dx="2000"/> <key do="gold = 7; lives = 2; got[1] = 9; marks[0] = 1" code="A"/></obj>)~",
        500 * millisecond);
    CHECK(game.faults().count(Severity::Error) == 0);
    CHECK(poseOf(game, "a").position() == Vec{1505, 8});
    CHECK(game.world().look(objectNamed(game.world().scene(), "a")).color == Color{});
    CHECK(xOf(game, "new") == 50);
    CHECK(textOf(game, "a") == "18 s 91 2 6 1");
}

TEST_CASE("an object whose state has other commands keeps its properties and variables, and enters it afresh") {
    const auto scene = [](const std::string& states) {
        return R"(<obj id="a" text="{entries} {t}"><var id="entries"/><st id="first"><time tm="200" go="second"/></st>)" +
               states + "</obj>";
    };
    const std::string moving = R"(<st id="second"><init do="entries += 1"/><move dx="1000" tm="1000"/></st>)";
    Edited edited(scene(moving));

    const Game& untouched =
        edited.into(scene(moving + R"(<st id="third"><rot da="1" tm="1" ease="in-quad"/></st>)"), 100 * millisecond);
    CHECK(xOf(untouched, "a") == 900);
    CHECK(textOf(untouched, "a") == "1 900");

    const Game& changed = edited.into(
        scene(R"(<st id="second"><init do="entries += 1"/><move dx="-100" tm="1000"/></st>)"), 100 * millisecond);
    CHECK(xOf(changed, "a") == 790);
    CHECK(textOf(changed, "a") == "2 100");

    const Game& gone = edited.into(R"(<obj id="a" state="last"><st id="other"/><st id="last"/></obj>)");
    CHECK(stateOf(gone, "a") == "last");
    CHECK(xOf(gone, "a") == 800);
}

TEST_CASE("an object with no id is matched by its rank, and only while its commands are the same") {
    const std::string mover = R"(<obj><move dx="2000" tm="2000"/><obj id="mark" x="{parent.x}"/></obj>)";
    Edited edited(R"(<obj x="1"><obj id="still" x="{parent.x}"/></obj>)" + mover);
    CHECK(xOf(edited.into(R"(<obj x="1"/>)" + mover), "mark") == 1000);
    CHECK(xOf(edited.into(R"(<obj x="1"/><obj><move dx="9" tm="2000"/><obj id="mark" x="{parent.x}"/></obj>)"),
              "mark") == 0);
    CHECK(xOf(edited.into(R"(<obj x="2"><obj id="still" x="{parent.x}"/></obj>)"), "still") == 2);
    CHECK(xOf(edited.into(R"(<obj x="1"/><obj x="3"/>)" + mover), "mark") == 0);
}

TEST_CASE("reworded texts and live values take effect, and those that have moved are found") {
    const auto scene = [](const std::string& start, const std::string& first) {
        return R"(<var id="n" val="2"/><obj id="a" )" + start + R"(><st id="s">)" + first +
               R"(<time tm="1" go="rest"/></st><st id="rest"/></obj>)";
    };
    Edited edited(scene(R"(text="Hello" x="{n}")", R"(<init text="Teh end"/>)"));
    const Game& reworded = edited.into(scene(R"(text="Hello" x="{n * 2}")", R"(<init text="The end"/>)"));
    CHECK(textOf(reworded, "a") == "The end");
    CHECK(xOf(reworded, "a") == 4);
    CHECK(textOf(edited.into(scene("", R"(<init text="Teh end"/>)")), "a") == "Teh end");
    CHECK(textOf(edited.into(scene(R"(text="Hello")", "")), "a") == "Hello");
}

TEST_CASE("a starting value that an edit has made live is followed, but one that had ended stays so") {
    Edited edited(R"(<var id="n" val="2"/><obj id="a" x="{n}" y="1"><var id="v"/><init x="50"/></obj>)");
    const Game& game = edited.into(
        R"(<var id="n"/><obj id="a" x="{n}" y="{n}" text="{v}"><var id="v" val="{n + 1}"/><init x="50"/></obj>)");
    CHECK(poseOf(game, "a").position() == Vec{50, 2});
    CHECK(textOf(game, "a") == "3");
}

TEST_CASE("a when that held does not act again because another has been added") {
    const std::string reward = R"(<when if="1 > 0" do="paid += 1"/><st id="s"/></obj>)";
    Edited edited(R"(<var id="paid"/><obj id="a">)" + reward);
    CHECK(textOf(edited.into(R"(<var id="paid"/><obj id="a" text="{paid}"><when if="2 > 0" do="paid += 10"/>)" + reward,
                             second),
                 "a") == "11");
}

TEST_CASE("a picture whose frames are gone shows its first again") {
    Edited edited(R"(<res id="s" file="sheet.png" cols="4"/><obj id="a" res="s" c1="3"/>)");
    const Game& game = edited.into(R"(<res id="s" file="sheet.png" cols="2"/><obj id="a" res="s" c1="1"/>)");
    CHECK(game.world().cell(objectNamed(game.world().scene(), "a"), 0).column == 1);
    CHECK(game.faults().text() == "");
}

TEST_CASE("an edit that mends a halted object sets it going") {
    Edited edited(R"(<var id="zero"/><obj id="a"><move dx="1 / zero" tm="1000"/></obj>)");
    CHECK(xOf(edited.into(R"(<var id="zero"/><obj id="a"><move dx="100" tm="1000"/></obj>)", second), "a") == 100);
}

TEST_CASE("the kept objects of a room outlast edits, and saves that never go back there") {
    const auto hall = [](const std::string& more) {
        return more +
               R"(<obj id="a" keep="1"><move dx="1000" tm="1000"/></obj><obj><key code="N" scene="room.xml"/></obj>)";
    };
    const Folder folder;
    folder.write("room.xml",
                 R"(<obj><key code="F6" save="1"/><key code="F7" load="1"/><key code="B" scene="hall.xml"/></obj>)");
    folder.write("hall.xml", hall(""));
    Game first = startFile(folder / "room.xml");
    first.advance(second, inputsOf("0 key B\n300 key N\n1000 key F6"));
    std::filesystem::remove(folder / "hall.xml");
    Game again = startWithSave(folder / "room.xml", saveOf(first));
    again.advance(second, inputsOf("0 key F7\n1000 key F6"));

    folder.write("hall.xml", hall(R"(<obj id="new" keep="1"/>)"));
    Game last = startWithSave(folder / "room.xml", saveOf(again));
    last.advance(second, inputsOf("0 key F7\n900 key B"));
    CHECK(xOf(last, "a") == 400);
}

TEST_CASE("a save whose scene is gone is an error, and stays in its slot") {
    Edited edited("");
    std::filesystem::rename(edited.folder / "s.xml", edited.folder / "renamed.xml");
    Game game = startWithSave(edited.folder / "renamed.xml", edited.save);
    game.advance(0, inputsOf("0 key F7"));
    CHECK(mentions(game.faults().text(), R"(the scene "s.xml" does not load)"));
    CHECK(saveOf(game) == edited.save);
}

TEST_CASE("a looping sound is heard again after a load") {
    const std::string scene =
        R"(<res id="tune" file="click.wav" vol="0.5"/><obj id="a"><key code="A"><play res="tune" loop="1" vol="0.25"/></key></obj>)";
    Edited edited(scene, "0 key A");
    const std::span<const Cue> loops = edited.into(scene).world().loops();
    REQUIRE(loops.size() == 1);
    CHECK(loops.front().volume * loops.front().level == 0.125);
}

TEST_CASE("a file that is cut short anywhere, or is newer, is refused with its cause") {
    const Edited edited(R"(<obj id="a" text="x"><move dx="1" tm="5000"/></obj>)");
    Store store;
    for (std::size_t length = 0; length < edited.save.size() - 1; ++length)
        CHECK_THROWS_WITH_AS(addToStore(store, "save-1.json", edited.save.substr(0, length)),
                             doctest::Contains("where it is cut short"), SaveError);
    CHECK_THROWS_WITH_AS(addToStore(store, "save-1.json", R"({"format": 2})"),
                         "it was saved by a newer release of the player", SaveError);
    CHECK_THROWS_AS(
        addToStore(store, "lasting.json",
                   R"({"format": 1, "variables": {}, "x": )" + repeated("[", 100'000) + repeated("]", 100'000) + "}"),
        SaveError);
    CHECK_THROWS_WITH(addToStore(store, "lasting.json", R"({"format": 1, "variables": {"won": true}})"),
                      R"(it is damaged: "won" must be a number or a text)");
    CHECK(store.slots.empty());
    addToStore(store, "save-1.json", "\xef\xbb\xbf" + edited.save + "\r\n");
    CHECK(store.slots.size() == 1);
}

TEST_CASE("a save that has been through an editor loads") {
    const std::string scene = R"(<obj id="a"><move dx="5000" tm="5000"/></obj>)";
    Edited edited(scene);
    const double asSaved = xOf(edited.into(scene), "a");
    edited.save.insert(edited.save.find(',', edited.save.find(R"("age":)")), ".0");
    std::string wide = "\xff\xfe";
    for (const char c : "// mine\r\n" + edited.save)
        wide += {c, '\0'};
    edited.save = wide;
    CHECK(xOf(edited.into(scene), "a") == asSaved);
}

TEST_CASE("damage that shows only on loading leaves the run as it was, and the slot empty") {
    const std::string scene = R"(<obj id="a" text="{saved(1)}"><move dx="5000" tm="5000"/></obj>)";
    Edited edited(scene);
    edited.save.replace(edited.save.find(R"("command":0)"), 11, R"("command":7)");
    const Game& game = edited.into(scene, 100 * millisecond);
    CHECK(mentions(game.faults().text(), "the game in slot 1 is not loaded: it is damaged"));
    CHECK(xOf(game, "a") == 100);
    CHECK(textOf(game, "a") == "0");
    CHECK(game.store().damaged[1]);
}

TEST_CASE("only the player's own names are slots") {
    CHECK(slotOfFile("save-999.json") == 999);
    for (const char* const name :
         {"save-0.json", "save-1000.json", "save-01.json", "save-1.kept-1.json", "lasting.json", ""})
        CHECK_FALSE(slotOfFile(name));
}

TEST_CASE("a save of each released format loads, and plays on as it did") {
    const std::filesystem::path folder = source("tests/released/save-format-1");
    const auto script = [&](const char* name) { return inputsOf(files::File(folder / name).read()); };
    Game unbroken = startFile(folder / "menu.xml", 7);
    unbroken.advance(2 * second, script("saving.input"));
    Game loaded = startWithSave(folder / "menu.xml", files::File(folder / "fixture/save-1.json").read());
    Store lasting;
    addToStore(lasting, lastingFileName, files::File(folder / "fixture/lasting.json").read());
    CHECK(writeLasting(lasting.lasting) == writeLasting(unbroken.store().lasting));

    const std::vector<Input> rest = script("loading.input");
    for (Time time = 2 * second; time <= 6 * second; time += tickLength) {
        unbroken.advance(time, rest);
        loaded.advance(time, rest);
        REQUIRE(digest(loaded) == digest(unbroken));
    }
    CHECK(loaded.world().scene().title == "Hall");
}
