#include "engine/draw/composer.hpp"
#include "tests/engine/picture/project.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/scenes.hpp"

#include <algorithm>

using namespace sp;
using namespace sp::draw;
using namespace sp::test;

namespace {

/// Has p.png, of 64 x 64, and a scene of 400 x 300.
struct Studio : Project {
    Composer composer{2048};

    Studio() { write("p.png", plain({64, 64}, red)); }

    Game stage(const std::string& body) {
        return start(R"(<scene w="400" h="300"><res id="p" file="p.png"/>)" + body + "</scene>");
    }
    const DrawList& compose(const Game& game, Vec target = {400, 300}) {
        return composer.compose(game.world(), game.now(), {game.world().scene(), target});
    }
    const DrawList& frame(const std::string& body) { return compose(stage(body)); }
};

float texelsAcross(const Corners& quad) {
    return quad[1].u - quad[0].u;
}

std::uint64_t uploadedPixels(const DrawList& list) {
    std::uint64_t pixels = 0;
    for (const Upload& upload : list.uploads)
        pixels += upload.from.size().area();
    return pixels;
}

} // namespace

TEST_CASE_FIXTURE(Studio, "a sprite is a quad where its object is, with its tint premultiplied") {
    const DrawList& list =
        compose(stage(R"(<obj x="10" y="20" res="p" w="128" color="#ff8000" al="0.5"/>)"), {1000, 600});
    REQUIRE(list.quadCount() == 1);
    const Corners& quad = list.quads[0];
    CHECK((quad[0].x == 10 && quad[0].y == 20 && quad[3].x == 138 && quad[3].y == 84 && texelsAcross(quad) == 64));
    CHECK(quad[0].tint == Color{128, 64, 0, 128});
    CHECK((list.viewCorner == Vec{100, 0} && list.viewSize == Vec{800, 600}));
}

TEST_CASE_FIXTURE(Studio, "pictures, fills and text share one batch") {
    const DrawList& list =
        frame(R"(<obj count="50" x="i * 5" res="p"><obj w="9" h="9" color="#fff"/><obj text="Hi"/></obj>)");
    CHECK((list.quadCount() == 200 && list.batches.size() == 1));
}

TEST_CASE_FIXTURE(Studio, "a piece is broad by the pixels that it takes in the target") {
    const Game game = stage(R"(<obj res="p" w="200" h="200" color="#f80"/>)");
    CHECK(!compose(game).batches[0].brush.isBroad);
    const Brush brush = compose(game, {800, 600}).batches[0].brush;
    CHECK((brush.isBroad && brush.tint == Color{255, 136, 0}));
}

TEST_CASE_FIXTURE(Studio, "what is off screen, faded out or covered is not drawn") {
    const DrawList& list = frame(R"(<obj res="p"/> <obj res="p" w="400" h="300"/>
        <obj res="p" x="400"/> <obj res="p" al="0"/> <obj text="gone" y="-200"/>)");
    REQUIRE(list.quadCount() == 1);
    CHECK((list.isCovered && !list.batches[0].brush.blends && list.batches[0].brush.isBroad));
}

TEST_CASE_FIXTURE(Studio, "a frame is uploaded when it is first seen, and a steady frame allocates nothing") {
    Game game = stage(R"(<res id="s" file="p.png" cols="2" ft="100"/><obj res="s"/><obj y="99" text="Hi"/>)");
    compose(game);
    CHECK(composer.nextFrameChange() == 100 * millisecond);
    game.advance(100 * millisecond);
    CHECK(uploadedPixels(compose(game)) == 34 * 66);
    game.advance(200 * millisecond);
    const std::size_t before = allocations();
    const bool uploads = !compose(game).uploads.empty();
    CHECK(allocations() == before);
    CHECK(!uploads);
}

TEST_CASE_FIXTURE(Studio, "a frame drawn at under half size is reduced to between its size and 1.42 times that") {
    for (const int width : {64, 32, 31, 20, 8, 5, 1}) {
        const float texels = texelsAcross(frame(R"(<obj res="p" w=")" + std::to_string(width) + "\"/>").quads[0]);
        INFO(width, " pixels from ", texels);
        CHECK((width >= 32 ? texels == 64 : texels >= static_cast<float>(width) && texels <= 1.42 * width + 0.5));
    }
    CHECK(texelsAcross(compose(stage(R"(<obj res="p"/>)"), {100, 75}).quads[0]) == 16);
}

TEST_CASE_FIXTURE(Studio, "pixel art needs the sharp filter only at a scale that is not whole") {
    const auto filterAt = [&](const std::string& objects) {
        const DrawList& list = frame(R"(<res id="a" file="p.png" smooth="0"/>)" + objects);
        REQUIRE(list.batches.size() == 1);
        return list.batches[0].brush.filter;
    };
    CHECK(filterAt(R"(<obj res="a" w="128" x="0.3"/> <obj res="a" ang="30"/>)") == Filter::Nearest);
    CHECK(filterAt(R"(<obj res="a"/> <obj res="a" w="100"/> <obj res="a"/>)") == Filter::Sharp);
}

TEST_CASE_FIXTURE(Studio, "a page grows before another is added, and uploads never overlap") {
    write("big.png", plain({900, 300}, red));
    const DrawList& list =
        frame(R"(<res id="b" file="big.png"/><obj count="6" res="b" w="900" h="300 / (1 + i) - 1"/>)");
    REQUIRE(list.pages.size() == 1);
    const auto areaOf = [](const Upload& u) { return PixelRect{u.left, u.top, u.from.width, u.from.height}; };
    for (const Upload& upload : list.uploads) {
        const PixelRect a = areaOf(upload);
        CHECK((a.right() <= list.pages.front().width && a.bottom() <= list.pages.front().height));
        CHECK(1 == std::ranges::count_if(list.uploads, [&](const Upload& other) {
                  const PixelRect b = areaOf(other);
                  return a.left < b.right() && b.left < a.right() && a.top < b.bottom() && b.top < a.bottom();
              }));
    }
}

TEST_CASE_FIXTURE(Studio, "a picture wider than a page is drawn in tiles that meet") {
    write("wide.png", plain({5000, 2}, red));
    const DrawList& list = compose(stage(R"(<res id="w" file="wide.png"/><obj res="w" w="400"/>)"), {4000, 3000});
    REQUIRE(list.quadCount() == 3);
    CHECK((list.quads[0][1].x == list.quads[1][0].x && list.quads[2][1].x == 400));
}

TEST_CASE_FIXTURE(Studio, "glyphs take bounded room within one frame, and are sharp again once the crowd has gone") {
    Game game = stage(R"(<obj size="400" text="W"/>
        <obj count="200" size="200 + i" text="@&#10;W&#10;M" y="-250"><st><alpha ta="0" tm="10"/></st></obj>)");
    const DrawList& crowded = compose(game);
    const float coarse = texelsAcross(crowded.quads[0]);
    CHECK(crowded.quadCount() > 200);
    CHECK(uploadedPixels(crowded) <= Glyphs::mostPlots * Glyphs::plotSide * Glyphs::plotSide);
    game.advance(second);
    CHECK(texelsAcross(compose(game).quads[0]) > 1.5 * coarse);
}

TEST_CASE_FIXTURE(Studio, "300 rounded, clipping cards with a shadow, a picture and a label each are one batch") {
    const DrawList& list = frame(R"~(
        <obj count="300" x="i % 20 * 20" y="floor(i / 20) * 20" w="18" h="18" corner="5" fill="#fff #ccc" stroke="#000"
             shadow="0 1 4 #0008" clip="1"><obj res="p"/><obj text="{i}" size="8"/></obj>)~");
    CHECK(list.batches.size() == 1);
}

TEST_CASE_FIXTURE(Studio, "a layer covers only what is in it, and an empty one or one that is clipped away nothing") {
    const DrawList& list = frame(R"(<obj layer="1"><obj res="p" x="100" y="50"/></obj> <obj layer="1" w="99" h="99"/>
        <obj clip="1" w="9" h="9"><obj layer="1" res="p" x="20"/></obj>)");
    REQUIRE(list.quadCount() == 3);
    for (const Corners& area : {list.quads[0], list.quads[2]})
        CHECK((area[0].x == 99 && area[0].y == 49 && area[3].x == 165 && area[3].y == 115));
}

TEST_CASE_FIXTURE(Studio, "clips that share their edge do not multiply a quad") {
    const auto quadsWithin = [&](std::size_t clips) {
        return frame(repeated(R"(<obj w="200" h="100" shape="oval" clip="1">)", clips) +
                     R"(<obj w="200" h="100" color="#fff"/>)" + repeated("</obj>", clips))
            .quadCount();
    };
    CHECK(quadsWithin(40) <= 2 * quadsWithin(1));
}
