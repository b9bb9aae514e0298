// The rules that a trace does not show, or that need more than a short scene.
#include "tests/support/cases.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

#include <numeric>
#include <set>

using namespace sp;
using namespace sp::test;

namespace {

std::vector<double> allOf(Channel channel, std::string scene, Time time, Seed seed = 1) {
    Game game = startText(std::move(scene), seed);
    game.advance(time);
    std::vector<double> values;
    for (const ObjectId object : game.world().drawOrder())
        values.push_back(game.world().pose(object, time)[channel]);
    return values;
}

double mean(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

} // namespace

TEST_CASE("an object's luck depends on the seed and its id, and on no other object") {
    const auto wanderer = [](const std::string& id) {
        return "<obj " + id +
               R"~(><st id="s"><move dx="rand(0, 9)" tm="20" dt="10" p="0.9" go="s"/><move go="s"/></st></obj>)~";
    };
    const std::string named = wanderer("id='a'") + wanderer("");
    const std::vector<double> alone = allOf(Channel::X, named, second);
    const std::vector<double> among = allOf(Channel::X, wanderer("id='b'") + named + wanderer(""), second);
    CHECK(among[1] == alone[0]);
    CHECK(among[2] == alone[1]);
    CHECK(std::set(among.begin(), among.end()).size() == 4);
    CHECK(allOf(Channel::X, named, second, 2)[0] != alone[0]);

    const std::vector<double> three = allOf(Channel::X, wanderer("id='a' count='3'"), second);
    const std::vector<double> five = allOf(Channel::X, wanderer("id='a' count='5'"), second);
    CHECK(std::ranges::equal(three, std::span(five).first(3)));
    CHECK(three[0] != three[1]);
}

TEST_CASE("the order of attributes does not change what each of them draws") {
    CHECK(allOf(Channel::X, R"~(<obj x="rand(0, 1)" y="rand(0, 1)"/>)~", 0) ==
          allOf(Channel::X, R"~(<obj y="rand(0, 1)" x="rand(0, 1)"/>)~", 0));
}

TEST_CASE("rand, p and jitter have their ranges and means") {
    // The bounds on the means are five standard errors.
    const std::vector<double> rand = allOf(Channel::X, R"~(<obj count="2000" x="rand(10, 20)"/>)~", 0);
    CHECK(std::ranges::min(rand) >= 10);
    CHECK(std::ranges::max(rand) < 20);
    CHECK(std::abs(mean(rand) - 15) < 0.33);

    CHECK(std::abs(mean(allOf(Channel::X, R"(<obj count="2000"><st><init p="0.3" x="1"/></st></obj>)", 0)) - 0.3) <
          0.052);

    const auto durations = [](const std::string& timing) {
        return allOf(Channel::X, "<obj count='2000'><st><time init='1' " + timing + "/><init/><init x='t'/></st></obj>",
                     second);
    };
    const std::vector<double> jittered = durations("tm='100' dt='30'");
    CHECK(std::abs(std::ranges::min(jittered) - 70.5) <= 0.5);
    CHECK(std::abs(std::ranges::max(jittered) - 129.5) <= 0.5);
    CHECK(std::abs(mean(jittered) - 100) < 2);
    CHECK(std::ranges::min(durations("tm='10' dt='30'")) == 0);
}

TEST_CASE("shuffle is one permutation for the whole scene, which the seed picks") {
    for (const std::size_t size : {1U, 2U, 3U, 16U, 97U}) {
        const std::string count = std::to_string(size);
        const std::string deck = ("<obj count='" + count).append("' x='shuffle(i, ").append(count) + ")'/>";
        const std::vector<double> dealt = allOf(Channel::X, deck + deck, 0);
        std::vector<double> items(size);
        std::iota(items.begin(), items.end(), 0);
        CHECK(std::ranges::is_permutation(std::span(dealt).first(size), items));
        CHECK(std::ranges::equal(std::span(dealt).first(size), std::span(dealt).last(size)));
    }
    std::map<std::vector<double>, int> deals;
    for (Seed seed = 0; seed < 300; ++seed)
        ++deals[allOf(Channel::X, "<obj count='3' x='shuffle(i, 3)'/>", 0, seed)];
    CHECK(deals.size() == 6);
    for (const auto& [deal, times] : deals)
        CHECK(std::abs(times - 50) < 32);
}

TEST_CASE("honest work in one tick is never taken for a loop") {
    checkRules(R"(
== 10,000 objects each set the next
<obj id="link" count="10000"><st id="s"/><st id="on"><set if="i < 9999" obj="link[i + 1]" st="on"/></st></obj>
<obj><st id="s"><set obj="link[0]" st="on"/></st></obj>
at 0 #link[9999] st=on

== 10,000 objects all set one
<obj id="one"><var id="n"/><st id="s"><init do="n += 1"/><move dx="1" tm="5"/></st></obj>
<obj count="10000"><st id="s"><set obj="one" st="s"/></st></obj>
at 0 #one vars.n=10001

== Thousands of clicks come in one tick
<obj id="a" w="9" h="9"><var id="n"/><st id="s"><click do="n += 1"/></st></obj>
at 10 #a vars.n=2000
)" + repeated("input 10 click 1 1\n", 2000));

    constexpr std::size_t commands = isOptimised ? 500'000 : 20'000;
    std::string chain;
    for (std::size_t next = 1; next < commands; ++next)
        chain += "<init init='" + std::to_string(next) + "'/>";
    Game game = startText("<obj id='moves'><st>" + repeated("<move dx='1'/>", commands) + "</st></obj>" +
                          "<obj id='jumps'><st>" + chain + "<init x='1'/></st></obj>");
    game.advance(0);
    CHECK(game.faults().text() == "");
    CHECK(poseOf(game, "moves")[Channel::X] == commands);
    CHECK(poseOf(game, "jumps")[Channel::X] == 1);
}

TEST_CASE("every kind of endless loop is halted" * doctest::skip(!isOptimised)) {
    checkRules(R"(
== By jumps
<obj id="jumper"><st id="s"><init init="0" go="s"/></st></obj>
error 1 jumper loops

== By else
<obj id="doubter"><st id="s"><init if="x" else="s"/></st></obj>
error 1 doubter loops

== By flights that end at once
<obj id="flier"><st id="s"><phys vy="1" if="y < 0" phys="0"/></st></obj>
error 1 flier loops

== By objects that set one another, of which one is enough to halt
<obj id="ping"><st id="s"><set obj="pong" st="s"/></st></obj><obj id="pong"><st id="s"><set obj="ping" st="s"/></st></obj>
<obj id="fine"><st id="s"><move dx="10" tm="10"/></st></obj>
error 1 loops
at 10 #fine x=10
)");
    Game game = startText(R"(<obj count="10000"><st id="s"><time go="s"/></st></obj>
                             <obj id="fine"><st id="s"><move dx="10" tm="10"/></st></obj>)");
    game.advance(tickLength);
    CHECK(std::ranges::count_if(game.world().drawOrder(),
                                [&](ObjectId object) { return game.world().machine(object).halted; }) == 10'000);
    CHECK(poseOf(game, "fine")[Channel::X] == 10);
}

TEST_CASE("objects that all set one another are halted before their queue fills the memory" *
          doctest::skip(!isOptimised)) {
    Game game = startText(R"(<obj id="a" count="100000"><st id="s"><set obj="a" st="s"/></st></obj>)");
    game.advance(0);
    CHECK(game.faults().count(Severity::Error) == 100'000);
}

TEST_CASE("a scene at rest has no work until its next event") {
    Game game = startText(R"(<var id="n"/><obj text="{n}"><st id="s"><time tm="5005"/><rot if="n"/></st></obj>)");
    game.advance(100 * millisecond);
    CHECK(game.nextWork({}) == 5010 * millisecond);
    CHECK(game.nextWork(inputsOf("2001 key A")) == 2010 * millisecond);
    game.advance(6 * second);
    CHECK(game.nextWork({}) == never);
}

TEST_CASE("motion that nothing watches is leapt over, as far as the tick before the next event") {
    Game game = startText(R"(<obj id="a"><move dx="1000" tm="10000"/></obj>)");
    game.advance(second);
    CHECK(game.nextStop(hour, {}) == 9990 * millisecond);
    CHECK(game.nextStop(hour, inputsOf("2001 key A")) == 2000 * millisecond);
    game.advance(5005 * millisecond);
    CHECK(game.world().pose(0, 5005 * millisecond)[Channel::X] == doctest::Approx(500.5));
}

TEST_CASE("a frame blends from the pose at the tick before, whatever has happened since") {
    const auto halfway = [](const std::string& object) {
        const std::vector<Input> inputs = inputsOf("500 key A");
        Game game = startText(R"(<var id="n"/><obj><key code="A" do="n = 1"/></obj>)" + object);
        std::vector<double> xs;
        for (const Time time : {495 * millisecond, 505 * millisecond, 515 * millisecond}) {
            game.advance(time, inputs);
            xs.push_back(std::round(game.world().pose(1, time)[Channel::X] * 1000) / 1000);
        }
        return xs;
    };
    const std::string move = R"(<move dx="1000" tm="1000"/>)";
    CHECK(halfway("<obj>" + move + "</obj>") == std::vector<double>{495, 505, 515});
    CHECK(halfway(R"(<obj><move dx="498" tm="498"/><move dx="-99" tm="99"/></obj>)") ==
          std::vector<double>{493, 491, 481});
    CHECK(halfway(R"(<obj><when if="n"><init x="0"/></when>)" + move + "</obj>") == std::vector<double>{0, 5, 15});
    CHECK(halfway(R"(<obj speed="{1 - n}">)" + move + "</obj>") == std::vector<double>{495, 500, 500});
    CHECK(halfway(R"(<obj speed="{n}">)" + move + "</obj>") == std::vector<double>{0, 5, 15});
    CHECK(halfway(R"(<obj speed="{0.5 + n}">)" + move + "</obj>") == std::vector<double>{247.5, 257.5, 272.5});
}

TEST_CASE("setting a pose to what it is has no frame drawn") {
    Game game = startText(R"(<obj><st id="s"><init x="5"/><time tm="100" go="s"/></st></obj>)");
    game.advance(second);
    CHECK(game.world().lastVisibleChange() == 0);
}

TEST_CASE("an outline follows its ancestors' offsets and clips") {
    const Game game = startText(R"(<obj x="10" w="50" h="30" oy="5" clip="1">
                                     <obj count="3" y="20 * i" w="80" h="20"/></obj>)");
    const auto outline = [&](Index object) { return game.world().clickOutline(ObjectId(object)); };
    CHECK(std::ranges::is_permutation(outline(2), std::vector<Vec>{{10, 15}, {60, 15}, {60, 30}, {10, 30}}));
    CHECK(outline(3).empty());
}

TEST_CASE("text is laid out only when it reads differently") {
    Game game = startText(R"~(<obj text="{floor(t / 1000)}"/>)~");
    game.advance(1990 * millisecond);
    CHECK(game.world().lastVisibleChange() == second);
    game.advance(2 * second);
    CHECK(game.world().lastVisibleChange() == 2 * second);
}

TEST_CASE("play cues a sound once, loops it, or stops it, and a loop ends with its scene") {
    const Folder folder;
    folder.write("next.xml", "<obj/>");
    folder.write("main.xml", R"(<res id="click" file="click.wav"/><res id="tick" file="tick.wav"/>
        <obj><st id="s"><play res="click" vol="0.8"/><play res="tick" loop="1"/><play res="tick" stop="1"/>
          <time tm="10" play="1"/><time tm="10" play="1"/><time tm="10" play="2"/><time tm="10" play="1"/>
          <time tm="10" scene="next.xml"/></st></obj>)");
    Game game = startFile(folder / "main.xml");
    Journal journal;
    game.advance(20 * millisecond, {}, &journal);
    REQUIRE(journal.cues.size() == 1);
    CHECK(journal.cues[0].type == Cue::Type::Once);
    CHECK(journal.cues[0].volume == 0.8);
    CHECK(journal.cues[0].sound->file.path().name() == "click.wav");
    CHECK(game.world().loops().size() == 1);
    game.advance(30 * millisecond, {}, &journal);
    CHECK(journal.cues.back().type == Cue::Type::Stop);
    CHECK(game.world().loops().empty());
    game.advance(40 * millisecond);
    CHECK(game.world().loops().size() == 1);
    game.advance(50 * millisecond);
    CHECK(game.world().loops().empty());
}

TEST_CASE("cursor=arrow is inherited from the parent and the scene") {
    const auto cursors = [](std::string text) {
        const Game game = startText(std::move(text));
        std::string letters;
        for (const ObjectId object : game.world().drawOrder())
            letters += game.world().scene().kindOf(object).cursor == Cursor::Arrow ? 'a' : 'h';
        return letters;
    };
    CHECK(cursors(R"(<obj/><obj cursor="arrow"><obj/><obj cursor="hand"/></obj>)") == "haah");
    CHECK(cursors(R"(<scene cursor="arrow"><obj><obj/></obj></scene>)") == "aa");
}

TEST_CASE("a restart deals new luck") {
    const Folder folder;
    folder.write(
        "main.xml",
        R"~(<obj id="a" x="shuffle(0, 1000000)"><st><time tm="20" scene="main.xml" restart="1"/></st></obj>)~");
    Game game = startFile(folder / "main.xml");
    game.advance(0);
    const Pose first = poseOf(game, "a");
    game.advance(20 * millisecond);
    CHECK(poseOf(game, "a") != first);
}
