#include "app/platform/process.hpp"
#include "app/session/timeline.hpp"
#include "engine/files/file.hpp"
#include "tests/support/digest.hpp"
#include "tests/support/generator.hpp"
#include "tests/support/validator.hpp"

#include <doctest/doctest.h>

#include <set>

using namespace sp;
using namespace sp::app;
using namespace sp::test;

namespace {

constexpr Clock::time_point noDeadline = Clock::time_point::max();

/// Of the file that `start` is in. Its clock says that each tick takes a millisecond.
Timeline timelineOf(const Game& start, std::vector<Input> inputs, Seed seed = 1, SavedMoments saved = SavedMoments()) {
    return {{start.world().scene().file, seed, std::move(inputs)},
            std::make_shared<load::Library>(),
            [now = Clock::time_point()]() mutable { return now += std::chrono::milliseconds(1); },
            std::move(saved)};
}

Game startWritten(const Folder& folder, std::string_view scene) {
    folder.write("s.xml", scene);
    return startFile(folder / "s.xml");
}

Seed digestAt(Timeline& timeline, Time time) {
    REQUIRE(timeline.reach(time, noDeadline));
    return digest(timeline.game());
}

Seed digestOfPlainRun(Game game, Time time, std::span<const Input> inputs) {
    game.advance(time, inputs);
    return digest(game);
}

} // namespace

TEST_CASE("a rewind played forward equals the first run, across changes of scene") {
    constexpr Time length = 8 * second;
    const Folder folder;
    std::set<files::Path> scenes;
    for (Seed seed = 1; seed <= 40 && (isOptimised || seed <= 5 || scenes.size() < 2); ++seed) {
        CAPTURE(seed);
        const Game start = startGenerated(folder, seed);
        const std::vector<Input> inputs = generatedInputs(seed, length);
        std::map<Time, Seed> expected;
        Game plain = start;
        for (Time time = 0; time <= length; time += 250 * millisecond) {
            plain.advance(time, inputs);
            expected[time] = digest(plain);
            scenes.insert(plain.world().scene().file);
        }
        Timeline timeline = timelineOf(start, inputs, seed);
        for (const Time ms : {3000, 8000, 250, 7750, 0, 4000, 3750, 5250, 8000})
            CHECK(digestAt(timeline, ms * millisecond) == expected.at(ms * millisecond));
        CHECK(timeline.length() >= length);
    }
    CHECK(scenes.size() == 2);
}

TEST_CASE("taking over after a rewind drops the old future, and the new run replays") {
    const Folder folder;
    const Game start =
        startWritten(folder, R"(<obj id="a"><st><key code="A" move="1"/><move break="1"/><move dx="1"/></st></obj>
                                    <obj><st><rot da="1" tm="70" rot="0"/></st></obj>)");
    Timeline timeline = timelineOf(start, inputsOf("1000 key A\n3000 key A\n5000 key A"));
    REQUIRE(timeline.reach(9 * second, noDeadline));
    REQUIRE(timeline.reach(2 * second, noDeadline));
    CHECK(timeline.isReplaying());
    CHECK(timeline.takeOver() == 2);
    CHECK(timeline.add(inputsOf("0 key A").front()).time == 2 * second + tickLength);
    CHECK(digestAt(timeline, 9 * second) == digestOfPlainRun(start, 9 * second, timeline.run().inputs));
    CHECK(poseOf(timeline.game(), "a")[Channel::X] == 2);
}

TEST_CASE("a deadline that has passed stops a reach, which later carries on") {
    const Folder folder;
    const Game start = startWritten(folder, "<obj><st><rot da='1' tm='70' rot='0'/></st></obj>");
    Timeline timeline = timelineOf(start, {});
    CHECK(!timeline.reach(5 * second, Clock::time_point::min()));
    CHECK(digestAt(timeline, 5 * second) == digestOfPlainRun(start, 5 * second, {}));
}

TEST_CASE("a run that forgets its past plays the same, and holds no more than the input of one tick") {
    const Folder folder;
    const Game start = startWritten(folder, "<obj><st id='a'><move tx='mouse.x + 1' tm='20' go='a'/></st></obj>");
    Timeline kept = timelineOf(start, {});
    Timeline forgotten({.file = start.world().scene().file, .past = Past::Forgotten}, std::make_shared<load::Library>(),
                       [now = Clock::time_point()]() mutable { return now += std::chrono::milliseconds(1); });
    for (Time time = 0; time < 5 * second; time += tickLength) {
        REQUIRE(digestAt(forgotten, time) == digestAt(kept, time));
        for (Timeline* const timeline : {&kept, &forgotten}) {
            timeline->takeOver();
            timeline->add({.type = Input::Type::Move, .at = {1, 2}});
            timeline->add({.type = Input::Type::Move, .at = {static_cast<double>(time % 700), 3}});
        }
    }
    CHECK(forgotten.run().inputs.size() == 2);
    CHECK(forgotten.saved().count() == 0);
    CHECK(kept.saved().count() > 0);
}

TEST_CASE("saved moments stay few over hours, and every moment can still be reached") {
    const Folder folder;
    const Game start =
        startWritten(folder, R"~(<obj><st id="s"><move dx="rand(0, 1)"/><time tm="900" dt="500" go="s"/></st></obj>)~");
    Timeline timeline = timelineOf(start, {});
    for (Time time = 0; time <= 5 * hour; time += hour / 4) {
        REQUIRE(timeline.reach(time, noDeadline));
        CHECK(timeline.saved().count() <= SavedMoments::mostMoments);
    }
    CHECK(timeline.saved().count() >= SavedMoments::mostMoments / 2);
    for (const Time time : {2 * hour + second, 5 * second, hour / 3})
        CHECK(digestAt(timeline, time) == digestOfPlainRun(start, time, {}));
}

TEST_CASE("saved moments keep to their budget, whatever it is that makes a game large") {
    constexpr std::size_t budget = 8 * limits::mebibyte;
    const std::string timer = R"(<obj><st id="s"><time tm="1000" go="s"/></st></obj>)";
    const std::string leaving = R"(<obj><st><time tm="500" scene="small.xml"/></st></obj>)";
    const std::string words = repeated("word ", 60);
    const std::array scenes = {
        R"(<var id="shared" count="50000"/>)" + leaving,
        R"(<obj keep="1"><var id="kept" count="50000"/></obj>)" + leaving,
        R"(<obj count="40" text=")" + words + R"({i}"/>)" + timer,
        R"(<var id="strings" count="1000" val="')" + words + R"('"/>)" + timer,
        R"(<obj count="12"><var id="beyond_the_budget" count="100000"/></obj>)" + timer,
    };
    for (const std::string& scene : scenes) {
        CAPTURE(scene);
        const Folder folder;
        folder.write("small.xml", timer);
        const Game start = startWritten(folder, scene);
        Timeline timeline = timelineOf(start, {}, 1, SavedMoments(budget));
        REQUIRE(timeline.reach(900 * millisecond, noDeadline));
        const std::size_t before = heapBytes();
        for (Time time = 10 * second; time <= 130 * second; time += 10 * second) {
            REQUIRE(timeline.reach(time, noDeadline));
            CHECK(heapBytes() <= before + budget + budget / 10); // the allocator's own share is not counted
        }
        CHECK((timeline.saved().count() > 1) == (timeline.game().bytes() < budget));
        CHECK(digestAt(timeline, 55 * second) == digestOfPlainRun(start, 55 * second, {}));
    }
}

// Run it with: unit-tests --no-skip --test-case='soak*'
TEST_CASE("soak: a day of the showcase under random input leaves memory flat" * doctest::skip()) {
    constexpr Time day = 24 * hour;
    // Random clicks would never get past the lock, so the day starts with a playthrough as far as the last room.
    std::vector<Input> inputs = inputsOf(files::File(source("tests/playthroughs/countess.input")).read());
    const Game start = startFile(source("scenes/countess.xml"));
    Game scout = start;
    for (Time time = 0; scout.world().scene().file.name() != "cellar.xml" && time < inputs.back().time; time += second)
        scout.advance(time, inputs);
    std::erase_if(inputs, [&](const Input& input) { return input.time > scout.now(); });
    for (Input input : randomInputs(1, day, 700 * millisecond, {1280, 720})) {
        input.time += scout.now();
        inputs.push_back(input);
    }

    Timeline timeline = timelineOf(start, inputs);
    std::set<files::Path> scenes;
    std::array<std::size_t, 2> peakBytes{}; // of each half of the day
    for (Time time = 0; time < day; time += 10 * second) {
        REQUIRE(timeline.reach(time, noDeadline));
        REQUIRE(validate(timeline.game().world()).value_or("") == "");
        scenes.insert(timeline.game().world().scene().file);
        std::size_t& peak = peakBytes[time < day / 2 ? 0 : 1];
        peak = std::max(peak, heapBytes());
    }
    MESSAGE(inputs.size(), " events, ", scenes.size(), " scenes; peak heap ", peakBytes[0], " then ", peakBytes[1],
            " bytes");
    CHECK(timeline.game().faults().text() == "");
    CHECK(scenes.size() >= 4);
    CHECK(peakBytes[1] < peakBytes[0] + peakBytes[0] / 20);
}
