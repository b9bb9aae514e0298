#include "engine/sound/mixer.hpp"
#include "tests/engine/sound/signals.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

#include <limits>
#include <random>

using namespace sp;
using namespace sp::test;
using doctest::Approx;
using Type = Cue::Type;

namespace {

constexpr int rate = sound::mixRate;
/// The largest step of a fade from 0.5 that is as quick as fades get, with a little room for rounding.
constexpr float gentle = 0.5F / 480 * 1.01F;

/// A mixer, some files for it, and all that it has played.
struct Studio {
    std::shared_ptr<files::Memory> memory = std::make_shared<files::Memory>();
    sound::Mixer mixer;
    std::vector<Cue> loops;
    Frames heard;

    std::shared_ptr<const Sound> add(const std::string& name, const std::vector<float>& samples, int fileRate = rate) {
        memory->write(name, waveOf(samples, fileRate));
        return res(name);
    }
    /// A sound that stays at one height, so that what is heard is its gain.
    std::shared_ptr<const Sound> flat(const std::string& name, float height = 0.5F) {
        return add(name, std::vector(rate, height));
    }
    [[nodiscard]] std::shared_ptr<const Sound> res(const std::string& name) const {
        return std::make_shared<Sound>(Sound{files::File(name, memory)});
    }

    void cue(const std::vector<Cue>& cues = {}) { CHECK(mixer.update({.cues = cues, .loops = loops}).empty()); }

    /// Returns the last sample.
    float listen(int milliseconds) {
        const std::size_t before = heard.size();
        heard.resize(before + static_cast<std::size_t>(sound::framesIn(milliseconds * millisecond)));
        mixer.mix(std::span(heard).subspan(before));
        return heard.back().left;
    }
};

} // namespace

TEST_CASE_FIXTURE(Studio, "mixer: a one-shot gives its file's very samples, on both sides, and then silence") {
    CHECK(!mixer.isPlaying());
    cue({{add("a.wav", tone(440, 4800))}});
    CHECK(mixer.isPlaying());
    listen(150);
    CHECK(distanceFromTone(std::span(heard).first(4800), 440) == 0);
    CHECK(std::ranges::all_of(heard, [](sound::Frame frame) { return frame.left == frame.right; }));
    CHECK(peak(std::span(heard).subspan(4800)) == 0);
    CHECK(!mixer.isPlaying());
    listen(20);
    CHECK(mixer.idleFrames() == 960);
}

TEST_CASE("mixer: a sound of any rate keeps its pitch and its length") {
    for (const int fileRate : {3000, 8000, 11'025, 22'050, 44'100, 47'999, 96'000, 192'000}) {
        CAPTURE(fileRate);
        Studio studio;
        studio.cue({{studio.add("a.wav", tone(440, fileRate / 5, fileRate), fileRate)}});
        studio.listen(250);
        const std::span heard(studio.heard);
        CHECK(distanceFromTone(heard.subspan(1000, 7600), 440, 1000) < 0.001);
        CHECK(peak(heard.subspan(9500, 100)) > 0.4);
        CHECK(peak(heard.subspan(9620)) == 0);
    }
}

TEST_CASE("mixer: a loop has no seam, whether it is kept whole or streamed") {
    for (const int frames : {441, 44'100, 3 * 44'100}) {
        CAPTURE(frames);
        Studio studio;
        studio.loops = {{studio.add("a.wav", tone(300, frames, 44'100), 44'100), Type::Loop}};
        studio.cue();
        studio.listen(3200);
        CHECK(distanceFromTone(std::span(studio.heard).subspan(100), 300, 100) < 0.001);
    }
}

TEST_CASE_FIXTURE(Studio,
                  "mixer: a loop carries on into a scene that has its file, and starts anew when that is saved") {
    loops = {{add("a.wav", tone(101, rate)), Type::Loop}};
    cue();
    listen(130);
    loops = {{res("rooms/../a.wav"), Type::Loop}};
    cue();
    listen(130);
    CHECK(distanceFromTone(heard, 101) == 0);

    loops = {{flat("a.wav", 0.25F), Type::Loop}};
    cue();
    CHECK(listen(20) == 0.25F);
}

TEST_CASE_FIXTURE(Studio, "mixer: no way of ending a sound clicks") {
    const std::shared_ptr<const Sound> sound = flat("a.wav");
    const auto start = [&](Type type) {
        std::vector<Cue> cues;
        (type == Type::Loop ? loops : cues).push_back({sound, type});
        cue(cues);
        CHECK(listen(50) == 0.5F);
        loops.clear();
    };
    SUBCASE("a stop") {
        start(Type::Once);
        cue({{sound, Type::Stop}});
    }
    SUBCASE("a loop that is no longer wanted") {
        start(Type::Loop);
        cue();
    }
    SUBCASE("a rewind") {
        start(Type::Once);
        mixer.update({.isInterrupted = true});
    }
    SUBCASE("a pause") {
        start(Type::Once);
        mixer.update({.isPaused = true});
    }
    CHECK(listen(10) == 0);
    CHECK(listen(10) == 0);
    CHECK(largestStep(heard) < gentle);
    CHECK(!mixer.isPlaying());
}

TEST_CASE_FIXTURE(Studio, "mixer: a ramp fades in, moves a loop's volume, and fades out") {
    const std::shared_ptr<const Sound> sound = flat("a.wav");
    loops = {{sound, Type::Loop, 0.8, 800 * millisecond}};
    for (int quarter = 1; quarter <= 5; ++quarter) {
        cue();
        CHECK(listen(200) == Approx(0.1 * std::min(quarter, 4)));
    }
    loops = {{sound, Type::Loop, 0.4, 100 * millisecond}};
    cue();
    CHECK(listen(50) == Approx(0.3));
    CHECK(listen(100) == Approx(0.2));
    loops.clear();
    cue({{sound, Type::Stop, 1, 400 * millisecond}});
    CHECK(listen(100) == Approx(0.15));
    SUBCASE("a slower stop changes nothing") {
        cue({{sound, Type::Stop, 1, 900 * millisecond}});
        CHECK(listen(200) == Approx(0.05));
        CHECK(listen(100) == 0);
    }
    SUBCASE("a quicker one takes over") {
        cue({{sound, Type::Stop}});
        CHECK(listen(10) == 0);
    }
    CHECK(!mixer.isPlaying());
    CHECK(largestStep(heard) < gentle);
}

TEST_CASE_FIXTURE(Studio, "mixer: a resource's level multiplies the volume, and a live one is followed smoothly") {
    const std::shared_ptr<const Sound> sound = flat("a.wav");
    cue({{.sound = sound, .volume = 0.5, .level = 0.4}});
    CHECK(listen(20) == Approx(0.1));
    const std::vector<SoundLevel> levels = {{sound.get(), 1}};
    mixer.update({.levels = levels});
    CHECK(listen(20) == Approx(0.25));
    cue(); // its scene has been left
    CHECK(listen(20) == Approx(0.25));
    CHECK(largestStep(heard) < gentle);
}

TEST_CASE_FIXTURE(Studio, "mixer: a loop starts at its live level, not at the one that it was cued with") {
    loops = {{flat("a.wav"), Type::Loop}};
    const std::vector<SoundLevel> levels = {{loops[0].sound.get(), 0}};
    for (int i = 0; i < 3; ++i) {
        mixer.update({.loops = loops, .levels = levels});
        listen(20);
    }
    CHECK(peak(heard) == 0);
}

TEST_CASE_FIXTURE(Studio, "mixer: cues take effect in their order, and a stop is for its own file only") {
    const std::shared_ptr<const Sound> a = flat("a.wav", 0.25F);
    const std::shared_ptr<const Sound> b = flat("b.wav", 0.125F);
    cue({{a}, {b}, {a}, {a, Type::Stop}, {a}});
    listen(20);
    CHECK(heard.front().left == 0.375F);
    CHECK(heard.back().left == 0.375F);
}

TEST_CASE_FIXTURE(Studio, "mixer: when the voices run out the oldest one-shot gives way, and loops always play") {
    constexpr float unit = 1.0F / 1024;
    for (int i = 0; i < 40; ++i)
        loops.push_back({add("loop" + std::to_string(i), std::vector(100, unit)), Type::Loop});
    cue({{flat("old.wav")}});
    const std::shared_ptr<const Sound> shot = flat("shot.wav", unit);
    cue(std::vector<Cue>(limits::oneShots - 1, {shot}));
    CHECK(listen(20) == 0.5F + (40 + 31) * unit);
    cue({{shot}});
    CHECK(listen(20) == (40 + 32) * unit);
    CHECK(largestStep(heard) < gentle + unit);
    cue(std::vector<Cue>(4096, {shot}));
    CHECK(listen(20) == (40 + 32) * unit);
}

TEST_CASE_FIXTURE(Studio, "mixer: a pause holds every sound where it is") {
    std::vector<float> slope;
    slope.reserve(rate);
    for (int i = 0; i < rate; ++i)
        slope.push_back(static_cast<float>(i + 1) / rate);
    const std::vector<Cue> cues = {{add("a.wav", slope)}};
    cue(cues);
    listen(100);
    mixer.update({.cues = cues, .isPaused = true});
    CHECK(listen(500) == 0);
    SUBCASE("and it goes on from there") {
        cue();
        CHECK(listen(100) == Approx(0.21));
        CHECK(largestStep(heard) < gentle);
    }
    SUBCASE("unless the run is rewound meanwhile") {
        mixer.update({.isPaused = true, .isInterrupted = true});
        cue();
        CHECK(!mixer.isPlaying());
    }
}

TEST_CASE_FIXTURE(Studio, "mixer: a mix that is too loud is turned down, not clipped") {
    cue(std::vector<Cue>(8, {add("a.wav", tone(200, rate))}));
    listen(500);
    CHECK(peak(heard) <= 1);
    for (sound::Frame& frame : heard)
        frame = frame * 0.5F;
    CHECK(distanceFromTone(std::span(heard).subspan(480), 200, 480) < 0.01);
}

TEST_CASE_FIXTURE(Studio, "mixer: a file that is gone, empty or full of nonsense spoils nothing else") {
    constexpr float infinity = std::numeric_limits<float>::infinity();
    loops = {{flat("gone.wav"), Type::Loop}, {add("empty.wav", {}, 44'100), Type::Loop}, {flat("a.wav"), Type::Loop}};
    memory->remove("gone.wav");
    const std::vector<Cue> cues = {{add("odd.wav", {std::nanf(""), infinity, -infinity, 1e30F}, 44'100)}};
    const std::vector<std::string> problems = mixer.update({.cues = cues, .loops = loops});
    REQUIRE(problems.size() == 1);
    CHECK(mentions(problems[0], "gone.wav"));
    cue(); // it is said once
    CHECK(listen(600) == 0.5F);
    CHECK(std::ranges::all_of(heard, [](sound::Frame frame) { return std::abs(frame.left) <= 1; }));
}

TEST_CASE("mixer: the samples are the same however a device slices them, and slicing allocates nothing") {
    const auto play = [](std::size_t longestSlice) {
        Studio studio;
        studio.loops = {{studio.add("a.wav", tone(300, 2205, 22'050), 22'050), Type::Loop, 1, 300 * millisecond}};
        studio.cue({{studio.add("b.wav", tone(700, 96'000, 96'000), 96'000), Type::Once, 0.3}});
        Frames heard(rate / 2);
        std::minstd_rand random(1);
        const std::size_t before = allocations();
        for (std::span rest(heard); !rest.empty();) {
            const std::size_t slice = std::min<std::size_t>(1 + random() % longestSlice, rest.size());
            studio.mixer.mix(rest.first(slice));
            rest = rest.subspan(slice);
        }
        CHECK(allocations() == before);
        return heard;
    };
    CHECK(play(7) == play(5000));
}

TEST_CASE_FIXTURE(Studio, "mixer: short sounds are kept within a budget, and long ones are not kept") {
    sound::Cache cache;
    cache.open(add("long.wav", std::vector(sound::Cache::longestKept + 1, 0.0F))->file);
    CHECK(cache.bytes() == 0);
    const std::vector samples(sound::Cache::longestKept, 0.0F);
    for (int i = 0; i < 45; ++i) {
        const files::File file = add("short.wav", samples)->file;
        cache.open(file);
        memory->remove("short.wav");
        CHECK_NOTHROW(cache.open(file));
        CHECK(cache.bytes() <= sound::Cache::budget);
    }
}
