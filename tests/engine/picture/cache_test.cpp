#include "engine/picture/cache.hpp"
#include "engine/picture/verify.hpp"
#include "tests/engine/picture/samples.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::picture;
using namespace sp::test;

namespace {

constexpr Extent size{8, 8};
constexpr std::uint64_t pictureBytes = sizeof(Color) * size.width * size.height;

/// Picture n has n for its red, and is opaque in its left half.
struct Gallery {
    std::shared_ptr<CountingSource> source = std::make_shared<CountingSource>();

    explicit Gallery(Index count) {
        for (Index n = 0; n < count; ++n)
            paint(n, static_cast<std::uint8_t>(n));
    }

    void paint(Index n, std::uint8_t shade) const {
        const auto half = [&](Index x, Index) { return x < 4 ? Color{shade, 0, 0} : transparent; };
        source->files.write(std::to_string(n), pngOf(painted(size, half)));
    }
    void damage(Index n) const { source->files.write(std::to_string(n), pngOf(plain(size, red)).substr(0, 45)); }

    /// Described anew, as by another load.
    [[nodiscard]] std::vector<SharedPicture> pictures(Index first, Index count) const {
        std::vector<SharedPicture> all;
        for (const Index n : Range{first, count})
            all.push_back(std::make_shared<const Picture>(files::File(std::to_string(n), source), size, 1,
                                                          std::vector<Cut>{{.area = {0, 0, 8, 8}}}));
        return all;
    }
};

int shadeOf(const std::shared_ptr<const Cutouts>& cutouts) {
    return cutouts->front().row(0)->r;
}

void decodeAllThatWaits(Cache& cache) {
    while (cache.decodeNext()) {
    }
}

} // namespace

TEST_CASE("a picture is decoded once for all scenes and loads, and again when its file changes") {
    const Gallery gallery(3);
    Cache cache({.workers = 0});
    cache.get(gallery.pictures(0, 2));
    CHECK(shadeOf(cache.get(gallery.pictures(1, 2))[0]) == 1);
    CHECK(gallery.source->opened == 3);
    gallery.paint(1, 99);
    CHECK(shadeOf(cache.get(gallery.pictures(0, 3))[1]) == 99);
    CHECK(gallery.source->opened == 4);
}

TEST_CASE("memory stays within the budget however many rooms are visited") {
    const Gallery gallery(100);
    Cache cache({.pixelBytes = 10 * pictureBytes, .workers = 0});
    for (Index room = 0; room < 25; ++room) {
        const auto shown = cache.get(gallery.pictures(4 * room, 4));
        CHECK(cache.pixelBytes() <= 10 * pictureBytes);
    }
    CHECK(cache.progress(gallery.pictures(90, 10)).isComplete());
    CHECK(cache.progress(gallery.pictures(0, 90)).done == 0);
}

TEST_CASE("the scene on show is kept whole, even past the budget") {
    const Gallery gallery(9);
    Cache cache({.pixelBytes = 2 * pictureBytes, .workers = 0});
    const auto shown = cache.get(gallery.pictures(0, 5));
    cache.get(gallery.pictures(5, 4));
    cache.prefetch({});
    CHECK(cache.progress(gallery.pictures(0, 5)).isComplete());
    CHECK(cache.pixelBytes() == 5 * pictureBytes);
}

TEST_CASE("this room is fetched first, then as much of the next as fits") {
    const Gallery gallery(20);
    Cache cache({.pixelBytes = 6 * pictureBytes, .workers = 0});
    int arrivals = 0;
    cache.onArrival([&] { ++arrivals; });
    cache.prefetch(gallery.pictures(0, 2), gallery.pictures(1, 19));
    CHECK(gallery.source->opened == 0);
    cache.decodeNext();
    cache.decodeNext();
    CHECK(cache.progress(gallery.pictures(0, 2)).isComplete());
    decodeAllThatWaits(cache);
    CHECK(cache.progress(gallery.pictures(0, 6)).isComplete());
    CHECK(arrivals == 6);

    cache.prefetch(gallery.pictures(10, 3));
    cache.prefetch(gallery.pictures(15, 1));
    decodeAllThatWaits(cache);
    CHECK(gallery.source->opened == 7);
}

TEST_CASE("a hit test decodes one picture, and keeps only its mask") {
    const Gallery gallery(2);
    Cache cache({.workers = 0});
    CHECK(cache.isSolid(gallery.pictures(0, 1)[0], 0, 3, 0));
    CHECK(!cache.isSolid(gallery.pictures(0, 1)[0], 0, 4, 0));
    CHECK(cache.pixelBytes() == 0);
    cache.get(gallery.pictures(1, 1));
    CHECK(!cache.isSolid(gallery.pictures(1, 1)[0], 0, 4, 0));
    CHECK(gallery.source->opened == 2);
}

TEST_CASE("answers are the same whatever workers are doing, and with no budget at all") {
    const Gallery gallery(40);
    Cache cache({.pixelBytes = 0, .maskBytes = 0, .workers = 4});
    for (Index round = 0; round < 200; ++round) {
        const Index first = round * 7 % 30;
        const std::vector<SharedPicture> room = gallery.pictures(first, 8);
        cache.prefetch(gallery.pictures(round % 30, 10), room);
        REQUIRE(cache.isSolid(room[2], 0, round % 8, 0) == (round % 8 < 4));
        REQUIRE(shadeOf(cache.get(room)[5]) == first + 5);
    }
}

TEST_CASE("a picture that fails has no cutouts, is solid all over, and says why") {
    const Gallery gallery(2);
    gallery.damage(0);
    const std::vector<SharedPicture> pictures = gallery.pictures(0, 2);
    gallery.source->files.write("1", pngOf(plain({4, 4}, red)));
    Cache cache({.workers = 0});
    CHECK(!cache.fault(pictures[0]));
    CHECK(cache.get(pictures)[0]->empty());
    CHECK(cache.isSolid(pictures[0], 0, 7, 7));
    CHECK(mentions(cache.fault(pictures[0]).value_or(Fault{}).message, "damaged"));
    CHECK(mentions(cache.fault(pictures[1]).value_or(Fault{}).message, "has changed"));
}

TEST_CASE("verifying reads each file once, reports progress, and finds the damaged one") {
    const Gallery gallery(30);
    gallery.damage(17);
    std::vector<SharedPicture> pictures = gallery.pictures(0, 30);
    pictures.push_back(gallery.pictures(17, 1)[0]);
    std::vector<std::size_t> reported;
    const std::vector<std::optional<Fault>> faults =
        verify(pictures, [&](Progress progress) { reported.push_back(progress.done); });
    for (std::size_t i = 0; i < pictures.size(); ++i)
        CHECK(faults[i].has_value() == (i == 17 || i == 30));
    CHECK(gallery.source->opened == 30);
    CHECK((reported.size() == 30 && reported.back() == 30));
}
