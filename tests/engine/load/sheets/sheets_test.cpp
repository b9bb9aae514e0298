#include "engine/load/sheets/pattern.hpp"
#include "tests/engine/picture/project.hpp"
#include "tests/support/scenes.hpp"

#include <fmt/core.h>

#include <algorithm>

using namespace sp;
using namespace sp::test;

namespace {

/// Has a picture of 64 x 32, p.png.
struct SheetProject : Project {
    SheetProject() { write("p.png", plain({64, 32}, red)); }

    Sheet sheet(const std::string& attributes) {
        return scene("<res id='s' " + attributes + "/>")->sheet(ResourceId(0));
    }
    Sheet described(const std::string& name, const std::string& text) {
        write(name, text);
        return sheet("file='" + name + "'");
    }
    std::string messagesFor(const std::string& name, const std::string& text) {
        write(name, text);
        return load("<res id='s' file='" + name + "'/>").diagnostics.text();
    }
};

const picture::Cut& cutOf(const Sheet& sheet, Index frame) {
    return sheet.pictures[sheet.frames[frame].picture]->cuts()[sheet.frames[frame].cut];
}

std::vector<Index> framesOf(const Sheet& sheet, std::string_view name) {
    const Clip* const clip = sheet.clips->find(name);
    return clip != nullptr ? clip->frames : std::vector<Index>{};
}

using Frames = std::vector<Index>;
const std::string dot = R"("frame": {"x": 0, "y": 0, "w": 1, "h": 1})";
const std::string meta = R"("meta": {"image": "p.png"})";

/// A JSON sheet of one-pixel frames.
std::string hashOf(std::initializer_list<std::string> names, const std::string& rest = meta) {
    std::string frames;
    for (const std::string& name : names)
        frames.append(frames.empty() ? "\"" : ", \"").append(name).append("\": {").append(dot).append("}");
    return "{\"frames\": {" + frames + "}, " + rest + "}";
}

} // namespace

TEST_CASE_FIXTURE(SheetProject, "a grid's margin may or may not follow its last frame, and so may a gap") {
    for (const Index width : {2U + 3 * 8 + 2 + 2, 2U + 3 * 8 + 2, 2U + 3 * 8 + 3}) {
        write("g.png", plain({width, 12}, red));
        CHECK(cutOf(sheet("file='g.png' cols='3' margin='2' gap='1'"), 2).area == PixelRect{20, 2, 8, 8});
    }
    CHECK(mentions(load("<res id='s' file='p.png' cols='7' gap='3'/>").diagnostics.text(), "less margin and gaps 7"));
    CHECK(!load("<res id='s' file='p.png' margin='99'/>").scene);
    CHECK(!load("<res id='s' file='p.png' cols='3' gap='1000000000'/>").scene);
}

TEST_CASE_FIXTURE(SheetProject, "a hash, an array and a list of textures give the same frames, in the file's order") {
    const std::string turned = R"("frame": {"x": 2, "y": 3, "w": 20, "h": 10}, "rotated": true, "trimmed": true,
        "spriteSourceSize": {"x": 4, "y": 5, "w": 20, "h": 10}, "sourceSize": {"w": 30, "h": 25})";
    const std::string array = R"([{"filename": "z", )" + turned + R"(}, {"filename": "a", )" + dot + "}]";
    const std::string hash = R"({"frames": {"z": {)" + turned + R"(}, "a": {)" + dot + "}}, " + meta + "}";
    std::string wide = "\xff\xfe"; // as Adobe Animate writes it
    for (const char c : hash)
        wide += {c, '\0'};
    const std::array texts = {hash, "\xef\xbb\xbf" + hash, wide, "{" + meta + R"(, "frames": )" + array + "}",
                              R"({"textures": [{"image": "p.png", "frames": )" + array + "}]}"};
    for (const std::string& text : texts) {
        const Sheet found = described("s.JSON", text);
        const picture::Cut& cut = cutOf(found, 0);
        CHECK((found.columns == 2 && found.rows == 1 && framesOf(found, "a") == Frames{1}));
        CHECK((cut.area == PixelRect{2, 3, 10, 20} && cut.isRotated && cut.offsetX == 4 && cut.offsetY == 5));
        CHECK(found.frameSize({}) == Extent{30, 25});
    }
}

TEST_CASE_FIXTURE(SheetProject, "Starling's frames, with a byte order mark, fractions and an empty one") {
    const Sheet found = described("s.xml", "\xef\xbb\xbf"
                                           R"(<?xml version="1.0" encoding="UTF-8"?> <!-- packed -->
        <TextureAtlas imagePath="p.png">
          <SubTexture name="a" x="1" y="2.0" width="10" height="20" rotated="true"/>
          <SubTexture name="b" x="1" y="2" width="3" height="4" frameX="-5" frameY="6" frameWidth="7" frameHeight="8"/>
          <SubTexture name="c" x="0" y="0" width="0" height="0"/>
        </TextureAtlas>)");
    CHECK((cutOf(found, 0).area == PixelRect{1, 2, 10, 20} && cutOf(found, 0).size == Extent{20, 10}));
    CHECK((cutOf(found, 1).offsetX == 5 && cutOf(found, 1).offsetY == -6 && cutOf(found, 1).size == Extent{7, 8}));
    CHECK(!found.isSolid({0, 2}, {0.5, 0.5}, {1, 1}));
}

TEST_CASE_FIXTURE(SheetProject, "a description's picture is beside it, or else has its name") {
    write("art/deep/q.png", plain({1, 1}, red));
    CHECK(!described("art/s.json", hashOf({"a"}, R"("meta": {"image": "deep\\q.png"})")).isPlaceholder());
    CHECK(!described("p.json", hashOf({"a"}, R"("meta": {"image": "sprites.png"})")).isPlaceholder());
    CHECK(mentions(messagesFor("s.json", hashOf({"a"}, R"("meta": {"image": "lost.png"})")),
                   R"(warning: file="s.json": its picture "lost.png": there is no such file)"));
    CHECK(std::ranges::count(library->files(), files::Path("lost.png")) == 1);
}

TEST_CASE_FIXTURE(SheetProject, "a faulty description is a warning that names the cause") {
    const auto frame = [](const std::string& entry) { return R"({"frames": {"a": {)" + entry + "}}, " + meta + "}"; };
    for (const auto& [text, words] : {
             std::pair{std::string("{\n\"frames\": {,}}"), "damaged at its line 2"},
             {R"({"v": "5.7", "layers": []})", "not supported"},
             {"[1]", "not supported"},
             {frame(R"("frame": {"x": 0, "y": 0, "w": 1})"), R"(lacks a number for "h")"},
             {frame(R"("frame": {"x": -1, "y": 0, "w": 1, "h": 1})"), "negative"},
             {frame(R"("frame": {"x": 60, "y": 0, "w": 5, "h": 1})"), R"(frame "a" lies outside "p.png")"},
             {frame(dot + R"(, "triangles": [[0,1,2], [0,2,3], [0,3,4]])"), "polygons are not supported"},
             {hashOf({"a"}, R"("meta": {"image": "p.png", "size": {"w": 32, "h": 16}})"), "32 x 16"},
             {hashOf({"a"}, R"("meta": {"frameTags": [{"name": "t", "from": 0, "to": 1}]})"), R"(tag "t")"},
         }) {
        const std::string messages = messagesFor("s.json", text);
        INFO(messages);
        CHECK((mentions(messages, "warning") && mentions(messages, words)));
    }
    CHECK(mentions(messagesFor("s.xml", "<svg/>"), R"(starts with "svg")"));
    CHECK(mentions(messagesFor("s.xml", "<a>\n<SubTexture x='1'/></a>"), "line 2 has no number for y"));
    CHECK(mentions(messagesFor("s.xml", "<a>"), "damaged"));
}

TEST_CASE_FIXTURE(SheetProject, "descriptions have limits") {
    const std::string entry = R"(<SubTexture x="0" y="0" width="1" height="1"/>)";
    CHECK(mentions(messagesFor("p.xml", "<a>" + repeated(entry, 65'537) + "</a>"), "more frames than the limit"));
    CHECK(mentions(messagesFor("p.json", repeated("[", 100'000)), "deeper than the limit of 64"));
    CHECK(mentions(messagesFor("p.json", std::string(limits::sheetDescriptionBytes + 1, ' ')), "limit of 32 MB"));
    CHECK(mentions(messagesFor("p.xml", R"(<a><SubTexture x="1e99" y="0" width="1" height="1"/></a>)"), "limit"));
    const std::string textures = repeated(",{}", limits::framesPerSheet);
    CHECK(mentions(messagesFor("p.json", hashOf({"a"}, R"("textures": [{})" + textures + "]")), "more pictures"));
    write("big.png", pngOfRows({4096, 4096}, 4, ""));
    const std::string whole = R"(<SubTexture x="0" y="0" width="4096" height="4096"/>)";
    CHECK(mentions(messagesFor("big.xml", "<a>" + repeated(whole, 17) + "</a>"), "more memory than the limit"));
}

TEST_CASE_FIXTURE(SheetProject, "frame names an animation, a frame, or all that match") {
    const Sheet found = described("s.json", hashOf({"walk2.png", "idle.png", "walk1.png", "a.1", "run_left.png"},
                                                   meta + R"(, "animations": {"idle": ["walk1.png", "idle.png"],
                                                               "elsewhere": ["walk1.png", "other.png"]})"));
    CHECK(framesOf(found, "walk1.png") == Frames{2});
    CHECK(framesOf(found, "walk1") == Frames{2});
    CHECK(framesOf(found, "idle") == Frames{2, 1});
    CHECK(framesOf(found, "walk*") == Frames{0, 2});
    CHECK(framesOf(found, "*_left") == Frames{4});
    CHECK(framesOf(found, "*l*1*") == Frames{2});
    for (const char* const missing : {"walk", "a", "elsewhere", "jump*", ""})
        CHECK(found.clips->find(missing) == nullptr);
    CHECK(mentions(found.whyNoFrame("s", "idel"), R"(did you mean "idle"?)"));
    CHECK(mentions(found.whyNoFrame("s", "wlak*"), R"(did you mean "walk*"?)"));
    CHECK(mentions(sheet("file='p.png'").whyNoFrame("s", "a"), "have no names"));
}

TEST_CASE_FIXTURE(SheetProject, "Aseprite's tags play in their directions, and its frames may share a name") {
    for (const auto& [direction, frames] : {std::pair{"forward", Frames{1, 2, 3}},
                                            {"reverse", {3, 2, 1}},
                                            {"pingpong", {1, 2, 3, 2}},
                                            {"pingpong_reverse", {3, 2, 1, 2}}}) {
        const std::string tags = R"("meta": {"frameTags": [{"name": "t", "from": 1, "to": 3, "direction": ")";
        CHECK(framesOf(described("p.json", hashOf({"a", "a", "a", "a"}, tags + direction + "\"}]}")), "t") == frames);
    }
}

TEST_CASE_FIXTURE(SheetProject, "numbered files are frames in natural order, and a new one is noticed") {
    for (const Index n : {10U, 2U, 1U})
        write("art/walk_" + std::to_string(n) + ".png", plain({n, 1}, red));
    write("art/._walk_1.png", "resource fork");
    const Sheet found = sheet("file='art\\*walk_*.png'");
    CHECK((found.columns == 3 && found.frameSize({0, 1}).width == 2 && found.frameSize({0, 2}).width == 10));
    CHECK(framesOf(found, "walk_10") == Frames{2});
    write("art/walk_03.png", plain({3, 1}, red));
    CHECK(library->refreshed()->load("main.xml").scene->sheet(ResourceId(0)).frameSize({0, 2}).width == 3);

    CHECK(mentions(load("<res id='s' file='art/run*.png'/>").diagnostics.text(), "no file matches"));
    CHECK(mentions(load("<res id='s' file='art/walk*' cols='4'/>").diagnostics.text(), "not a grid"));
    std::vector<std::string> names = {"a", "a01", "a1", "a1b", "a2", "a10", "a99999999999999999999999", "b"};
    CHECK(std::ranges::is_sorted(names, load::isNaturallyBefore));
}

TEST_CASE_FIXTURE(SheetProject, "damage past a header is found by a check, or by the click that needs the picture") {
    write("cut.png", pngOf(plain({8, 8}, red)).substr(0, 45));
    const std::vector<Input> click = inputsOf("100 click 1 1\n");
    Game game = start(R"(<res id="far" file="p.png"/> <obj res="far" x="100" hit="pixel"><st><click/></st></obj>
        <res id="cut" file="cut.png"/> <obj res="cut" hit="pixel"><st><click/></st></obj>)");
    const int opened = source->opened;
    CHECK(library->warnings().text() == "");
    game.advance(second, click);
    CHECK(source->opened == opened + 1);
    const std::string message = R"(main.xml:2: warning: file="cut.png": the picture is damaged)";
    CHECK(mentions(library->warnings().text(), message));
    CHECK(mentions(library->check("main.xml").text(), message));
}

TEST_CASE_FIXTURE(SheetProject, "a description may give the path that its picture had on another machine") {
    write("s.png", plain({1, 1}, red));
    for (const std::string image : {R"(C:\\Users\\ann\\p.png)", "/Users/ann/p.png", "../export/p.png"})
        CHECK(described("s.json", hashOf({"a"}, R"("meta": {"image": ")" + image + "\"}")).pictures.at(0)->size() ==
              Extent{64, 32});
}

TEST_CASE_FIXTURE(SheetProject, "frames are found however the accents of their names are stored") {
    for (const std::string stored : {"caf\u00e9", "cafe\u0301"}) {
        write(fmt::format("{0}/{0}_1.png", stored), plain({1, 1}, red));
        for (const std::string typed : {"caf\u00e9", "cafe\u0301"}) {
            CHECK(framesOf(described("s.json", hashOf({"a", stored + ".png"})), typed) == Frames{1});
            CHECK(framesOf(sheet(fmt::format("file='{}/{}_*.png'", stored, typed)), typed + "*") == Frames{0});
        }
    }
}

TEST_CASE_FIXTURE(SheetProject, "a description's values are not misread") {
    for (const std::string rotated : {"true", "1", "\"True\""})
        CHECK(
            cutOf(described("s.json", fmt::format(R"({{"frames": [{{"rotated": {}, {}}}], {}}})", rotated, dot, meta)),
                  0)
                .isRotated);
    const auto atX = [](const std::string& x) {
        return "<a><SubTexture x='" + x + "' y='0' width='1' height='1'/></a>";
    };
    CHECK(cutOf(described("p.xml", atX("2,6")), 0).area.left == 3);
    for (const char* const x : {"2x6", "2,000"})
        CHECK(mentions(messagesFor("p.xml", atX(x)), "no number for x"));
}

TEST_CASE_FIXTURE(SheetProject, "a pattern is read however many warnings come before it") {
    std::string missing;
    for (std::size_t n = 0; n < limits::messages; ++n)
        missing += "<res id='" + std::to_string(n) + "' file='gone.png'/>\n";
    const Scene& loaded = *load(missing + "<res id='s' file='p*.png'/>").scene;
    CHECK(!loaded.sheet(ResourceId(Index{limits::messages})).isPlaceholder());
}
