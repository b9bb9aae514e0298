#include "app/export/zip_writer.hpp"
#include "engine/files/memory.hpp"
#include "engine/pack/zip.hpp"
#include "engine/sound/decoder.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

#include <future>
#include <istream>
#include <random>
#include <tuple>

using namespace sp;

namespace {

std::shared_ptr<const pack::Zip> zipOf(std::string bytes) {
    const auto memory = std::make_shared<files::Memory>();
    memory->write("in/a.zip", std::move(bytes));
    return std::make_shared<const pack::Zip>(files::File("in/a.zip", memory));
}

std::string noise(std::size_t size) {
    std::mt19937 random(1);
    std::string bytes(size, '\0');
    for (char& byte : bytes)
        byte = static_cast<char>(random() % 16 * 17);
    return bytes;
}

/// Whether reads at random places give what the bytes have there.
bool readsAlike(const files::File& file, const std::string& bytes, unsigned seed) {
    std::mt19937 random(seed);
    const std::unique_ptr<std::istream> stream = file.open();
    std::size_t at = 0;
    for (int step = 0; step < 60; ++step) {
        stream->clear();
        if (random() % 3 != 0) {
            at = random() % (bytes.size() + 1);
            stream->seekg(static_cast<std::streamoff>(at) - std::ssize(bytes), std::ios::end);
        }
        if (stream->tellg() != static_cast<std::streamoff>(at))
            return false;
        std::string got(random() % (step % 2 == 0 ? 10 : 90'000), '\0');
        const std::string expected = bytes.substr(at, got.size());
        got.resize(static_cast<std::size_t>(stream->read(got.data(), std::ssize(got)).gcount()));
        if (got != expected || stream->bad())
            return false;
        at += got.size();
    }
    return true;
}

} // namespace

TEST_CASE("files of a zip, stored or compressed, can be read anywhere by many threads at once") {
    for (const std::size_t size : {0U, 1U, 4096U, 300'000U}) {
        const std::string bytes = noise(size);
        const auto zip = zipOf(app::zipped({{"stored.ogg", bytes}, {"compressed.txt", bytes}}));
        std::vector<std::future<bool>> readers;
        for (unsigned seed = 0; seed < 8; ++seed) {
            const files::File file(zip->pathOf(seed % 2 == 0 ? "stored.ogg" : "compressed.txt"), zip);
            readers.push_back(std::async(std::launch::async, readsAlike, file, bytes, seed));
        }
        for (std::future<bool>& reader : readers)
            CHECK(reader.get());
    }
}

TEST_CASE("a zip is a folder, and no path leads out of it") {
    const auto zip = zipOf(app::zipped({{"a.xml", "a"}, {"art/b.png", "b"}, {"art/deep/c.png", "c"}}));
    CHECK(zip->list("in/a.zip", 9) == std::vector<std::string>{"a.xml", "art"});
    CHECK(zip->list("in/a.zip/art/", 9) == std::vector<std::string>{"b.png", "deep"});
    CHECK(zip->identity("in/a.zip/art/.././a.xml") == "in/a.zip/a.xml");
    CHECK(zip->identity("in/a.zip/art/deep/..") == zip->identity("in/a.zip/art"));
    CHECK(files::File("in/a.zip/art/../a.xml", zip).read() == "a");
    for (const char* const path : {"a.xml", "/a.xml", "in/a.xml", "in/a.zip/../a.zip/a.xml", "in/a.zipper/a.xml"})
        CHECK_THROWS_WITH(files::File(path, zip).requireReadable(), doctest::Contains("outside the pack"));
    CHECK_THROWS_WITH(files::File("in/a.zip/ART/b.png", zip).requireReadable(), doctest::Contains("same letter case"));
}

TEST_CASE("one changed byte of a file in a zip is noticed") {
    std::string bytes = app::zipped({{"a.png", "some pixels"}});
    bytes[bytes.find("pixels")] = 'P';
    const auto zip = zipOf(bytes);
    CHECK_THROWS_WITH(std::ignore = files::File(zip->pathOf("a.png"), zip).read(), doctest::Contains("damaged"));
}

TEST_CASE("a sound streams from a zip as from a disk, and rewinds") {
    const files::File plain(test::source("assets/sounds/click.wav"));
    const auto samplesOf = [](const files::File& file) {
        const std::unique_ptr<sound::Decoder> decoder = sound::openDecoder(file);
        std::vector<float> samples;
        std::vector<sound::Frame> block(100);
        for (int round = 0; round < 2; ++round, decoder->rewind()) {
            while (const std::size_t count = decoder->read(block))
                samples.push_back(block[count - 1].left);
        }
        return samples;
    };
    const auto zip = zipOf(app::zipped({{"stored.wav", plain}, {"compressed", plain}}));
    REQUIRE(samplesOf(plain).size() > 2);
    for (const std::string& name : zip->names())
        CHECK(samplesOf(files::File(zip->pathOf(name), zip)) == samplesOf(plain));
}
