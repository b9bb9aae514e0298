#include "app/platform/display.hpp"
#include "engine/draw/composer.hpp"
#include "engine/gl/canvas.hpp"
#include "tests/engine/picture/project.hpp"
#include "tests/support/generator.hpp"

#include <SFML/Window/Context.hpp>
#include <doctest/doctest.h>
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

using namespace sp;
using namespace sp::test;

namespace {

/// It also keeps a connection open, without which the X server would reset between one test and the next.
struct NeedsDisplay {
    NeedsDisplay() { app::requireDisplay(); }
};

/// A framebuffer that keeps its pixels from frame to frame, as some windows do.
class Screen {
public:
    explicit Screen(Extent size) : texture_(size) {}

    PixelRect show(gl::Canvas& canvas, const draw::DrawList& list) {
        const gl::Attachment attachment(framebuffer_, texture_);
        return canvas.show(list, texture_.size(), std::exchange(contents_, gl::Contents::LastFrame));
    }

    [[nodiscard]] Image pixels() const {
        Image image(texture_.size());
        const gl::Attachment attachment(framebuffer_, texture_);
        for (Index y = 0; y < image.height(); ++y)
            glReadPixels(0, gl::asInt(image.height() - 1 - y), gl::asInt(image.width()), 1, GL_RGBA, GL_UNSIGNED_BYTE,
                         image.row(y));
        return image;
    }

private:
    gl::Texture texture_;
    gl::Handle framebuffer_ = gl::Handle::framebuffer();
    gl::Contents contents_ = gl::Contents::Unknown;
};

/// The most by which red, green or blue differ in any pixel.
int largestDifference(const Image& a, const Image& b) {
    int largest = 0;
    for (const Color *one = a.row(0), *other = b.row(0), *end = a.row(a.height()); one != end; ++one, ++other) {
        if (one->r != other->r || one->g != other->g || one->b != other->b)
            largest = std::max(
                {largest, std::abs(one->r - other->r), std::abs(one->g - other->g), std::abs(one->b - other->b)});
    }
    return largest;
}

/// Has p.png, in which no two neighbouring pixels are alike.
struct Easel : NeedsDisplay, Project {
    sf::Context context;

    Easel() {
        Image picture({48, 48});
        for (Index y = 0; y < picture.height(); ++y) {
            for (Index x = 0; x < picture.width(); ++x) {
                const auto part = [](Index value) { return static_cast<std::uint8_t>(value); };
                picture.row(y)[x] = {part(5 * x), part(5 * y), part(x * y % 7 * 9), part(255 - 2 * x)};
            }
        }
        write("p.png", picture);
        drawnWhole(stage(R"(<obj res="p"/>)"), 8); // Mesa 22 keeps a context's first frame off its fast path
    }

    Game stage(const std::string& body) {
        return start(R"(<scene w="640" h="400" bg="#468"><res id="p" file="p.png"/>)" + body + "</scene>");
    }

    static Image drawnWhole(const Game& game, Index broadSide) {
        draw::Composer composer(2048, broadSide);
        return gl::Canvas().capture(composer.compose(game.world(), 0, {game.world().scene(), {640, 400}}), {640, 400});
    }

    /// Plays a game, and holds each frame of a screen that is only ever repaired to the whole frame. Returns the share
    /// of them that were repairs.
    static double checkRepairs(Game game, const std::vector<Input>& inputs, Extent size, Index broadSide) {
        constexpr Time frameTime = 33'333;
        gl::Canvas patched;
        gl::Canvas whole;
        Screen screen(size);
        draw::Composer composer(2048, broadSide);
        double frames = 0;
        for (Time time = 0; time < length; time += frameTime, ++frames) {
            game.advance(time, inputs);
            const draw::DrawList& list = composer.compose(game.world(), time, {game.world().scene(), size.vec()});
            whole.forget();
            screen.show(patched, list);
            REQUIRE_MESSAGE(largestDifference(screen.pixels(), whole.capture(list, size)) == 0, "at ", time);
        }
        CHECK(whole.repairs() == 0);
        return static_cast<double>(patched.repairs()) / frames;
    }

    static constexpr Time length = 2 * second;
};

} // namespace

TEST_CASE_FIXTURE(Easel, "a frame of which only the changes are drawn is the whole frame, pixel for pixel") {
    const Folder folder;
    for (Seed seed = 1; seed <= (isOptimised ? 16 : 3); ++seed) {
        CAPTURE(seed);
        const Extent size = seed % 2 == 0 ? Extent{800, 600} : Extent{701, 433};
        const Index broadSide = seed % 3 == 0 ? draw::Composer::usualBroadSide : 8;
        CHECK(checkRepairs(startGenerated(folder, seed), generatedInputs(seed, length), size, broadSide) > 0.3);
    }
}

TEST_CASE_FIXTURE(Easel, "so is one where something small turns among broad pictures that are stretched and tinted") {
    const Game game = stage(R"x(<obj res="p" w="640" h="390"/> <obj res="p" x="33.3" w="470" h="333" color="#fa6c"/>
        <obj res="p" y="50" w="20" h="20"><move dx="600" dy="300" tm="2000"/><rot da="700" tm="2000"/></obj>
        <obj count="3" res="p" x="170.1 * i" y="99" w="150" h="201" color="#8cf" blend="add"/>)x");
    CHECK(checkRepairs(game, {}, {901, 533}, 80) > 0.9);
}

TEST_CASE_FIXTURE(Easel, "only the changes reach a screen that holds the last frame, unless a capture came between") {
    Game game = stage(R"(<obj x="70" y="70" w="9" h="9" color="#fff"><move dx="40" tm="1000"/></obj>)");
    const Extent size{640, 400};
    gl::Canvas canvas;
    Screen screen(size);
    draw::Composer composer(2048);
    const auto next = [&]() -> const draw::DrawList& {
        game.advance(game.now() + 100 * millisecond);
        return composer.compose(game.world(), game.now(), {game.world().scene(), size.vec()});
    };
    const PixelRect everything{0, 0, 640, 400};
    CHECK(screen.show(canvas, next()) == everything);
    CHECK(screen.show(canvas, next()) == PixelRect{64, 320, 64, 64});
    canvas.capture(next(), size);
    CHECK(screen.show(canvas, next()) == everything);
}

TEST_CASE_FIXTURE(Easel, "a broad piece looks as it would among the others, under each blend") {
    for (const std::string blend : {"normal", "add", "multiply", "screen", "erase"}) {
        CAPTURE(blend);
        const std::string pieces =
            fmt::format(R"(<obj res="p" x="20.3" w="300" h="200" color="#fc6" al="0.8" blend="{0}"/>
            <obj x="200" y="99" w="200" h="200" color="#28fa" blend="{0}"/>)",
                        blend);
        const Game game = stage(fmt::format(R"({}<obj layer="1" x="220" y="90"><obj res="p" w="250" h="250"/>{}</obj>)",
                                            blend == "erase" ? "" : pieces, pieces));
        CHECK(largestDifference(drawnWhole(game, 80), drawnWhole(game, 9999)) <= 6);
    }
}

TEST_CASE_FIXTURE(Easel, "a shadow reaches right up to its shape, and never shows inside it") {
    const auto card = [&](const std::string& more) {
        return drawnWhole(stage(R"(<obj x="50" y="50" w="200" h="99" corner="20" shadow="3 5 12 #000" )" + more + "/>"),
                          80);
    };
    // A shape that is not quite opaque has all of its shadow drawn, and cut to what is outside it.
    const Image opaque = card(R"(fill="#468")");
    const Image sheer = card(R"(fill="#446688fe")");
    CHECK(std::equal(opaque.row(149), opaque.row(400), sheer.row(149),
                     [](Color a, Color b) { return std::abs(a.b - b.b) <= 3; }));
    CHECK(card(R"(fill="#000" blend="add")").row(99)[150] == opaque.row(0)[0]);
}

TEST_CASE_FIXTURE(Easel, "where a layer is clear, what multiplies shows as it is, and is multiplied by the next") {
    const Game game = stage(R"(<obj layer="1"><obj w="20" h="20" color="#ff0" blend="multiply"/>
        <obj x="10" w="20" h="20" color="#0ff" blend="multiply"/></obj>)");
    const Image image = drawnWhole(game, 80);
    CHECK((image.row(5)[5] == Color{255, 255, 0} && image.row(5)[15] == Color{0, 255, 0}));
}
