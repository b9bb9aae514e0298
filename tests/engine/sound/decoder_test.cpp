// The files are ffmpeg's, so that they are not written by the libraries that read them.
#include "engine/sound/cache.hpp"
#include "engine/sound/decoder.hpp"
#include "tests/engine/sound/signals.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/shell.hpp"

#include <doctest/doctest.h>

#include <array>

using namespace sp;
using namespace sp::test;

namespace {

const std::string halfSecond = "aevalsrc=0.5*sin(2*PI*440*t):s=48000:d=0.5";

/// Has one run of ffmpeg write a sound in several ways. Each output is its options and then its file's name.
void encode(const Folder& folder, const std::string& sound, const std::vector<std::string>& outputs) {
    std::string command = "ffmpeg -nostdin -v error -f lavfi -i '" + sound + "'";
    for (const std::string& output : outputs)
        command += " " + output;
    runInShell(folder / "", command);
}

files::File fileOf(const Folder& folder, const std::string& output) {
    return files::File(folder / output.substr(output.rfind(' ') + 1));
}

Frames readAll(sound::Decoder& decoder) {
    Frames frames;
    std::array<sound::Frame, 700> block;
    while (const std::size_t count = decoder.read(block))
        frames.insert(frames.end(), block.data(), block.data() + count);
    return frames;
}

std::string refusalOf(const files::File& file) {
    try {
        sound::openDecoder(file);
    } catch (const files::FileError& error) {
        return error.what();
    }
    return "none";
}

} // namespace

TEST_CASE("decoder: every supported format gives its sound, to the frame, and the same again after a rewind") {
    const std::vector<std::string> outputs = {"-c:a pcm_u8 u8.wav",
                                              "s16.wav",
                                              "-c:a pcm_s24le s24.wav",
                                              "-c:a pcm_f32le f32.wav",
                                              "-c:a pcm_f64le f64.wav",
                                              "-c:a pcm_mulaw mulaw.wav",
                                              "-c:a libvorbis a.ogg",
                                              "a.opus",
                                              "a.flac",
                                              "a.mp3",
                                              "-q:a 2 variable.mp3",
                                              "a.aiff",
                                              "-f mp3 misnamed.wav",
                                              "-f opus misnamed.mp3",
                                              "-f flac - > of-unknown-length.flac"};
    const Folder folder;
    encode(folder, halfSecond, outputs);
    for (const std::string& output : outputs) {
        CAPTURE(output);
        const std::unique_ptr<sound::Decoder> decoder = sound::openDecoder(fileOf(folder, output));
        const Frames frames = readAll(*decoder);
        CHECK(decoder->rate() == 48'000);
        REQUIRE(frames.size() == 24'000);
        CHECK(distanceFromTone(std::span(frames).subspan(2000, 20'000), 440, 2000) < 0.05);
        CHECK(peak(frames, &sound::Frame::right) == peak(frames));
        decoder->rewind();
        CHECK((readAll(*decoder) == frames));
    }
}

TEST_CASE("decoder: ADPCM ends where its header says, not where its last block does") {
    const std::vector<std::string> outputs = {"-c:a adpcm_ms ms.wav", "-c:a adpcm_ima_wav ima.wav"};
    const Folder folder;
    encode(folder, halfSecond, outputs);
    for (const std::string& output : outputs) {
        CAPTURE(output);
        std::string bytes = fileOf(folder, output).read();
        bytes.replace(bytes.find("fact") + 8, 4, "\xc0\x5d\0\0", 4); // 24,000; ffmpeg counts the padding
        const Frames frames = readAll(*sound::openDecoder(fileHolding(bytes)));
        REQUIRE(frames.size() == 24'000);
        CHECK(distanceFromTone(std::span(frames).subspan(100), 440, 100) < 0.05);
    }
}

TEST_CASE("decoder: each of many channels is heard on its own side") {
    const std::vector<std::string> outputs = {"a.wav", "a.flac", "-c:a libvorbis -q:a 10 a.ogg", "-b:a 384k a.opus"};
    // Front left, front right, centre, subwoofer, back left and back right take turns.
    std::string sound = "aevalsrc=";
    for (int i = 0; i < 6; ++i)
        sound += "0.5*sin(2*PI*60*t)*eq(floor(t*5)\\," + std::to_string(i) + (i < 5 ? ")|" : "):c=5.1:s=48000:d=1.2");
    const std::array<sound::Frame, 6> expected = {{{1, 0}, {0, 1}, {0.71F, 0.71F}, {0.5, 0.5}, {0.71F, 0}, {0, 0.71F}}};
    const Folder folder;
    encode(folder, sound, outputs);
    for (const std::string& output : outputs) {
        const Frames frames = readAll(*sound::openDecoder(fileOf(folder, output)));
        for (std::size_t channel = 0; channel < expected.size(); ++channel) {
            CAPTURE(output);
            CAPTURE(channel);
            const double tolerance = channel == 3 ? 0.15 : 0.05; // Vorbis encodes the subwoofer coarsely
            const auto turn = std::span(frames).subspan(channel * 9600 + 3200, 3200);
            CHECK(std::abs(2 * peak(turn) - expected[channel].left) < tolerance);
            CHECK(std::abs(2 * peak(turn, &sound::Frame::right) - expected[channel].right) < tolerance);
        }
    }
}

TEST_CASE("decoder: an MP3 plays whole with no header to give its length, and with padding before it") {
    const Folder folder;
    encode(folder, "aevalsrc=random(0)*lt(t\\,0.3):s=48000:d=2", {"-q:a 2 -write_xing 0 -id3v2_version 0 a.mp3"});
    const std::string bytes = fileOf(folder, "a.mp3").read();
    for (const std::string& padding : {std::string(), std::string(300, '\0')})
        CHECK(readAll(*sound::openDecoder(fileHolding(padding + bytes, "a.mp3"))).size() >= 96'000);
}

TEST_CASE("decoder: a good file that is not supported is called by its format's name") {
    const std::vector<std::pair<std::string, std::string>> formats = {
        {"a.m4a", "M4A"},
        {"a.mp4", "MP4"},
        {"a.aac", "AAC"},
        {"-write_id3v2 1 -f adts aac.mp3", "AAC"},
        {"a.wma", "WMA"},
        {"a.webm", "WebM"},
        {"a.ac3", "AC-3"},
        {"a.wv", "WavPack"},
        {"-c:a libspeex speex.ogg", "Ogg Speex"},
        {"-c:a flac flac.oga", "Ogg FLAC"},
        {"-c:a adpcm_yamaha a.wav", "WAV with a rare compression"}};
    std::vector<std::string> outputs;
    outputs.reserve(formats.size());
    for (const auto& format : formats)
        outputs.push_back(format.first);
    const Folder folder;
    encode(folder, halfSecond, outputs);
    for (const auto& format : formats) {
        const std::string refusal = refusalOf(fileOf(folder, format.first));
        CAPTURE(refusal);
        CHECK(mentions(refusal, "it is " + format.second));
        CHECK(mentions(refusal, "not supported"));
    }
}

TEST_CASE("decoder: a damaged file is called damaged, and one that is cut short plays what it has") {
    const std::string wave = waveOf(tone(440, 1000));
    for (const char* const name : {"a.wav", "a.mp3"}) {
        for (const std::string& bytes : {std::string(), std::string("a letter"), wave.substr(0, 30), "ID3" + wave})
            CHECK(mentions(refusalOf(fileHolding(bytes, name)), "damaged"));
    }
    CHECK(readAll(*sound::openDecoder(fileHolding(wave.substr(0, 44 + 400)))).size() == 100);
}

TEST_CASE("decoder: the stub of a long file is kept as the short sound that it is") {
    const Folder folder;
    encode(folder, "sine=d=3", {"-b:a 128k a.mp3"});
    const files::File whole = fileOf(folder, "a.mp3");
    sound::Cache cache;
    cache.open(whole);
    CHECK(cache.bytes() == 0);
    cache.open(fileHolding(whole.read().substr(0, 2000), "a.mp3"));
    CHECK(cache.bytes() > 0);
}

TEST_CASE("decoder: a rate past the limit is refused") {
    CHECK(refusalOf(fileHolding(waveOf({0}, limits::soundRate))) == "none");
    CHECK_THROWS_AS(sound::openDecoder(fileHolding(waveOf({0}, limits::soundRate + 1))), files::LimitError);
}
