// What a run tells the mixer.
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::test;

TEST_CASE("play: a cue has its ramp, and its resource's volume as it is at that instant") {
    const Folder folder;
    folder.write("main.xml", R"(<var id="effects" val="0.5"/>
        <res id="fixed" file="click.wav" vol="1 / 4"/><res id="live" file="tick.wav" vol="{effects}"/>
        <obj><time tm="10" do="effects = 0.75">
          <play res="fixed" ramp="800"/><play res="live" vol="0.1"/><play res="fixed" stop="1" ramp="effects * 4"/>
        </time></obj>)");
    Game game = startFile(folder / "main.xml");
    Journal journal;
    game.advance(10 * millisecond, {}, &journal);
    REQUIRE(journal.cues.size() == 3);
    CHECK((journal.cues[0].level == 0.25 && journal.cues[0].ramp == 800 * millisecond));
    CHECK((journal.cues[1].level == 0.75 && journal.cues[1].volume == 0.1 && journal.cues[1].ramp == 0));
    CHECK((journal.cues[2].type == Cue::Type::Stop && journal.cues[2].ramp == 3 * millisecond));
}

TEST_CASE("play: a live volume follows a tween, and keeps its last good value, which at first is 1") {
    const Folder folder;
    folder.write("main.xml", R"(<var id="music" val="0"/>
        <res id="a" file="click.wav" vol="{music}"/><res id="b" file="tick.wav" vol="{music - 5}"/>
        <res id="c" file="tick.wav" vol="0.5"/>
        <obj><tween var="music" to="2" tm="200"/></obj>)");
    Game game = startFile(folder / "main.xml");
    std::vector<SoundLevel> levels;
    for (const int time : {0, 50, 100, 200}) {
        game.advance(time * millisecond);
        game.world().soundLevels(levels);
        REQUIRE(levels.size() == 2);
        CHECK(levels[0].sound->file.path().name() == "click.wav");
        CHECK(levels[0].level == doctest::Approx(std::min(time / 100.0, 1.0)));
        CHECK(levels[1].level == 1);
    }
    CHECK(game.faults().size() == 2);
    CHECK(game.world().variables(none).size() == 1);
}
