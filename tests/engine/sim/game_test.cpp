// What holds for every run, tried on generated scenes and on one that is pinned.
#include "engine/sim/run/explain.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/digest.hpp"
#include "tests/support/generator.hpp"
#include "tests/support/validator.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::test;

namespace {

constexpr Seed generatedScenes = isOptimised ? 150 : 12;
constexpr Time runLength = 6 * second;

constexpr const char* richScene = R"~(<scene>
  <res id="sheet" file="sheet.png" cols="4" rows="2" ft="33"/>
  <var id="score"/>
  <obj id="clock" w="20" h="20" cx="80" cy="20">
    <st id="right"><spin ta="33" v="0.07" ease="out-sine"/><spin ta="0" v="0.07" ease="in-sine" go="left"/><click/></st>
    <st id="left"><spin ta="-33" r="90" tm="471.3"/><spin ta="0" dt="470" go="right" set="1"/>
      <set/><set obj="spark" where="i % 2 == score % 2" st="drift"/></st>
    <obj id="hand" w="4" h="30" py="0"><st id="s"><rot da="sqrt(2) * 10" tm="77" ease="in-out-expo" rot="0"/></st></obj>
  </obj>
  <obj id="ball" res="sheet" x="10">
    <st id="fall"><phys vx="0.01" ay="0.98" if="y < 140" go="rise"/><scale tx="0.9" ty="1.1" v="0.001"/></st>
    <st id="rise"><phys vx="-0.01" ay="0.98" ty="rand(0, 60)" go="fall" do="score = (score + 1) % 7"/>
      <scale ts="1" tm="200" ease="out-elastic"/></st>
  </obj>
  <obj id="spark" count="6" x="25 * shuffle(i, 6)" y="rand(0, 150)" w="30" h="30">
    <st id="drift"><move dx="rand(-9, 9)" dy="9 * cos(t + 60 * i)" tm="180" dt="90" move="0" ease="cubic-bezier(0.3, -0.4, 0.2, 1.3)"/>
      <alpha ta="rand(0.2, 1)" tm="130" ease="out-bounce"/><time tm="400" p="0.4" go="chase"/><drag/><enter init="1"/>
      <init/><init z="rand(0, 9)"/></st>
    <st id="chase"><move tx="#ball.x" ty="mouse.y" v="0.21" ease="in-out-back"/><rot ta="atan2(#ball.y - y, #ball.x - x)" tm="95" ease="in-circ"/>
      <time if="dist(#ball) < 30 or overlaps(#clock.hand) or t > 900" go="drift"/><key code="Space" go="drift"/></st>
  </obj>
  <obj id="label" text="{score} {#ball.st}" w="90"/>
</scene>)~";

/// Everything that keeps a result until what it read changes, or that works on strings.
constexpr const char* liveScene = R"~(<scene>
  <var id="score"/> <var id="names" list="'Knife', 'Mask', 'Rose'"/> <var id="name" val="{upper(names[score % 3])}"/>
  <obj id="lead" w="30" h="30"><st id="s"><spin cx="80" cy="80" da="360" tm="900" spin="0"/></st>
    <click do="score += 1"><each n="3" as="k"><set obj="gem[k]" st="grow"/></each></click></obj>
  <obj id="gem" count="5" x="{#lead.x + 20 * i}" y="{mouse.y}" w="9" h="9" glide="120" speed="{1 + score % 2}"
       color="{if(over, '#9bf', '#446')}">
    <st id="rest"><when if="x > 100 + i" go="grow"/></st>
    <st id="grow"><tween w="rand(5, 40)" tm="130" ease="out-back" go="rest" do="score = (score + 1) % 50"/></st>
  </obj>
  <obj id="label" text="{name}: {pad(count(#gem, st == 'grow'), 3)} {fixed(#lead.gx, 1)}"/>
</scene>)~";

/// It reads the world in mid-tick, as the inspector's log does.
struct Explainer : Witness {
    void noteGuards(Context& context, ObjectId object, CommandId command, bool /*havePassed*/) override {
        if (context.clauses(command).condition)
            operandsOf(context, object, context.clauses(command).condition);
    }
};

/// The digest at every tick of a run in which no tick is skipped.
std::vector<Seed> everyTick(Game game, std::span<const Input> inputs) {
    std::vector<Seed> digests;
    for (Time time = 0; time <= runLength; time += tickLength) {
        game.advance(time, inputs);
        digests.push_back(digest(game));
        if (const std::optional<std::string> broken = validate(game.world()))
            FAIL("at ", toMilliseconds(time), " ms it is not so that ", *broken);
    }
    // An easing that backs away from its target, and is restarted again and again, rightly halts its object.
    for (const Diagnostic& fault : game.faults().kept())
        CHECK_MESSAGE(mentions(fault.message, "limit of 1e12"), fault.headline());
    return digests;
}

/// Plays on, `step` at a time. Returns the first tick that is not as expected, or `never`.
Time firstDifference(Game game, std::span<const Input> inputs, Time step, std::span<const Seed> expected,
                     Journal* journal = nullptr) {
    for (Time time = std::max<Time>(game.now(), 0); time <= runLength; time += step) {
        game.advance(time, inputs, journal);
        if (digest(game) != expected[static_cast<std::size_t>(game.now() / tickLength)])
            return game.now();
    }
    return never;
}

} // namespace

TEST_CASE("a generated scene plays the same at any frame rate, when replayed, and from a copy") {
    const Folder folder;
    for (Seed seed = 1; seed <= generatedScenes; ++seed) {
        CAPTURE(seed);
        const Game start = startGenerated(folder, seed);
        const std::vector<Input> inputs = generatedInputs(seed, runLength);
        const std::vector<Seed> expected = everyTick(start, inputs);
        for (const Time frame : {Time{6944}, Time{33'333}, 700 * millisecond, runLength})
            CHECK(firstDifference(start, inputs, frame, expected) == never);

        Explainer explainer;
        Journal journal{.witness = &explainer};
        CHECK(firstDifference(startFile(folder / "first.xml", seed), inputs, second, expected, &journal) == never);

        Game original = start;
        original.advance(runLength / 3, inputs);
        const Game copy = original;
        original.advance(runLength); // which must not touch the copy
        CHECK(firstDifference(copy, inputs, second, expected) == never);
    }
}

TEST_CASE("a rich scene's run is pinned, to the last bit, for every compiler and build") {
    const std::vector<Input> inputs = randomInputs(1, runLength, 150 * millisecond, generatedArea);
    Seed hash = 0;
    for (const Seed tick : everyTick(startText(richScene, 2024), inputs))
        hash = derive(hash, tick);
    // If this changes, so do users' recordings. Pin it anew only when that is meant.
    CHECK(hash == 16735735124448575156U);
}

TEST_CASE("a steady tick allocates nothing") {
    const std::vector<Input> inputs = randomInputs(1, 60 * second, 100 * millisecond, generatedArea);
    for (const char* const scene : {richScene, liveScene}) {
        const std::size_t atStart = allocations();
        Game game = startText(scene);
        game.advance(40 * second, inputs);
        const std::size_t whenWarm = allocations();
        game.advance(60 * second, inputs);
        const std::size_t sinceWarm = allocations() - whenWarm;
        CHECK(whenWarm > atStart);
        CHECK(sinceWarm == 0);
    }
}

TEST_CASE("looped motion has not drifted after a day") {
    // Every loop takes 3 s, in parts that are no multiple of the tick.
    Game game = startText(R"(
        <obj id="move" x="0.1" y="7"><st id="s">
          <move dx="100 / 3" dy="0.7" tm="1000.001"/><move dx="-100 / 3" dy="-0.7" tm="1999.999" move="0"/></st></obj>
        <obj id="spin" x="31.7" y="12.9" cx="3" cy="4"><st id="s">
          <spin da="100 / 7" tm="1234.567"/><spin da="360 - 100 / 7" tm="1765.433" go="s"/></st></obj>
        <obj id="phys"><st id="s"><phys vx="0.1" ay="9.8" ty="100"/><phys vx="-0.1" ay="9.8" ty="0"/>
          <time tm="3000" go="s"/></st></obj>
        <obj id="eased" x="5"><st id="s">
          <move dx="0.3" tm="1499.5" ease="out-elastic"/><move dx="-0.3" tm="1500.5" ease="in-back" move="0"/>
          <scale ds="0.1" tm="7" ease="in-sine"/><scale ds="-0.1" tm="2993" scale="0"/>
          <rot da="0.1" tm="2999"/><rot da="-0.1" tm="1" rot="0"/></st></obj>
        <obj id="sum" y="50"><st id="s"><spin da="360" tm="3000" go="s"/>
          <move dx="9.9" tm="1001"/><move dx="-9.9" tm="1001"/></st></obj>)");
    constexpr Time phase = 250 * millisecond;
    game.advance(phase);
    const Game early = game;
    game.advance((isOptimised ? 24 * hour : hour / 6) + phase);
    for (const std::string id : {"move", "spin", "phys", "eased", "sum"}) {
        CAPTURE(id);
        for (std::size_t channel = 0; channel < channelCount; ++channel)
            CHECK(std::abs(poseOf(game, id).values[channel] - poseOf(early, id).values[channel]) < 1e-4);
    }
}

TEST_CASE("asking a question leaves the run as it is") {
    const Folder folder;
    folder.write("main.xml", R"~(<obj id="a" count="3" y="{x * 2}"><move dx="rand(0, 9)" tm="25" move="0"/></obj>)~");
    const std::string question = "sum(#a, y + rand(0, 1)) < 0";
    const auto library = std::make_shared<load::Library>(files::disk(), QuestionTexts{question});
    Game asked(library->load(folder / "main.xml").scene, 1, load::finderFor(library));
    Game plain = asked;
    for (Time time = 0; time <= 100 * millisecond; time += tickLength) {
        asked.advance(time);
        plain.advance(time);
        CHECK(asked.whyNot(question).value_or("").starts_with("this does not hold"));
        CHECK(digest(asked) == digest(plain));
    }
}
