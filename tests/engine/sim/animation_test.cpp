#include "engine/sim/state/animation.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::test;

namespace {

constexpr ResourceId grid{0};
/// Its frames last 500, 500, 500 and 100 ms.
constexpr ResourceId timed{1};

struct Player {
    std::shared_ptr<const Scene> scene = loadText(R"(<res id="grid" file="sheet.png" cols="4" rows="2" ft="10"/>
        <res id="timed" file="aseprite.json"/> <res id="even" file="aseprite.json" ft="7"/>)")
                                             .scene;
    Animation animation;

    /// The first `most` frames that play after the change, as `row.column:milliseconds`.
    std::string after(const AnimationChange& change, int most) {
        constexpr Time start = 1234;
        animation.change(*scene, change, start);
        std::string frames;
        for (Time time = start; most > 0 && time != never; --most) {
            const Cell cell = animation.cellAt(time);
            const Time end = animation.nextChange(time);
            CHECK(animation.cellAt(end - 1) == cell);
            frames += std::to_string(cell.row) + '.' + std::to_string(cell.column);
            frames += end == never ? "" : ':' + std::to_string((end - time) / millisecond) + ' ';
            time = end;
        }
        return frames;
    }
};

} // namespace

TEST_CASE_FIXTURE(Player, "r2 runs on through the rows, either way") {
    CHECK(after({.sheet = grid, .lastRow = 1}, 9) == "0.0:10 0.1:10 0.2:10 0.3:10 1.0:10 1.1:10 1.2:10 1.3:10 0.0:10 ");
    CHECK(after({.lastRow = 1, .firstColumn = 3, .lastColumn = 0}, 3) == "0.3:10 1.0:10 0.3:10 ");
    CHECK(after({.row = 1, .lastRow = 0, .firstColumn = 0, .loops = false}, 9) == "1.0:10 0.3:10 0.2:10 0.1:10 0.0");
    CHECK(after({.firstColumn = 2}, 9) == "1.2");
    CHECK_THROWS_WITH(after({.lastRow = 2}, 1), doctest::Contains("r2 is 2, outside the sheet"));
    CHECK(after({}, 9) == "1.2");
}

TEST_CASE_FIXTURE(Player, "a file's durations hold in any range and direction, unless ft is given") {
    CHECK(after({.sheet = timed}, 5) == "0.0:500 0.1:500 0.2:500 0.3:100 0.0:500 ");
    CHECK(after({.firstColumn = 3, .lastColumn = 1}, 5) == "0.3:100 0.2:500 0.1:500 0.3:100 0.2:500 ");
    CHECK(after({.firstColumn = 2, .lastColumn = 3, .loops = false}, 5) == "0.2:500 0.3");
    CHECK(after({.sheet = timed, .frameTime = 20 * millisecond}, 2) == "0.0:20 0.1:20 ");
    CHECK(after({.sheet = ResourceId(2)}, 2) == "0.0:7 0.1:7 ");
}

TEST_CASE_FIXTURE(Player, "frame chooses a clip, until columns or a res are given") {
    CHECK(after({.sheet = timed, .frame = "Loop"}, 5) == "0.0:500 0.1:500 0.2:500 0.1:500 0.0:500 ");
    CHECK(after({.loops = false}, 5) == "0.0:500 0.1:500 0.2:500 0.1");
    CHECK(after({.frame = "flag 3"}, 5) == "0.3");
    CHECK(after({.firstColumn = 1, .lastColumn = 3}, 5) == "0.1:500 0.2:500 0.3");
    CHECK_THROWS_WITH(after({.frame = "Lop"}, 1), doctest::Contains("did you mean \"Loop\"?"));
    CHECK_THROWS_WITH(after({.sheet = grid, .frame = "Loop"}, 1), doctest::Contains("have no names"));
}
