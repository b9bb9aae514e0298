#include "engine/files/file.hpp"
#include "engine/load/loader.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::test;
using namespace std::string_literals;

namespace {

void checkRefused(const Loaded& loaded, const std::string& words) {
    const std::string text = loaded.diagnostics.text();
    INFO(words, " in ", text);
    CHECK(!loaded.scene);
    CHECK(mentions(text, words));
}

/// `line` for each number below `count`, with `@` as that number and `^` as the next.
std::string numbered(std::string_view line, std::size_t count) {
    std::string all;
    for (std::size_t number = 0; number < count; ++number) {
        for (const char c : line)
            all += c == '@' || c == '^' ? std::to_string(number + (c == '^' ? 1 : 0)) : std::string(1, c);
    }
    return all;
}

/// The start of a PNG, with nothing to decode.
std::string pngHeader(unsigned width, unsigned height) {
    std::string bytes = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"s;
    for (const unsigned side : {width, height}) {
        for (const unsigned shift : {24U, 16U, 8U, 0U})
            bytes += static_cast<char>(side >> shift);
    }
    return bytes + "\x08\x06\0\0\0CRC!\0\0\0\0IDAT"s;
}

} // namespace

TEST_CASE("everything nests 64 deep, and no deeper") {
    const auto within = [](std::string_view open, std::string_view close) {
        return [=](std::size_t depth) {
            return "<obj x='" + repeated(open, depth) + '0' + repeated(close, depth) + "'/>";
        };
    };
    const std::vector<std::function<std::string(std::size_t)>> scenes = {
        [](std::size_t depth) { return repeated("<obj>", depth) + repeated("</obj>", depth); },
        [](std::size_t depth) {
            return "<obj like='0'/>" + numbered("<template id='@' like='^'/>", depth - 1) + "<template id='" +
                   std::to_string(depth - 1) + "'/>";
        },
        [](std::size_t depth) {
            return "<obj like='0'/>" + numbered("<template id='@'><obj like='^'/></template>", depth - 1) +
                   "<template id='" + std::to_string(depth - 1) + "'/>";
        },
        within("(", ")"),
        within("- ", ""),
        within("not ", ""),
        within("0 or 1 and 1 < 1 + 1 * max(1, ", ")"),
    };
    for (const auto& scene : scenes) {
        INFO(scene(2));
        Game game = startText(scene(64));
        game.advance(0);
        CHECK(game.faults().text() == "");
        checkRefused(loadText(scene(65)), "limit of 64");
        checkRefused(loadText(scene(3000)), "limit of 64");
    }
}

TEST_CASE("a long expression that is not deep has a value") {
    Game game =
        startText("<obj id='a' x='0" + repeated(" + 1", 20'000) + "' y='0" + repeated(" or 0", 20'000) + " or 1'/>");
    game.advance(0);
    CHECK(poseOf(game, "a").position() == Vec{20'000, 1});
}

TEST_CASE("a name that might be a list's is compiled once, however such names nest") {
    Game game = startText(R"(<obj id="g" count="2"><var id="s" val="'x'"/></obj><obj id="a" x="{)" +
                          repeated("len(#g[", 30) + '0' + repeated("].s)", 30) + R"(}"/>)");
    game.advance(0);
    CHECK(poseOf(game, "a")[Channel::X] == 1);
}

TEST_CASE("a live variable that reads many further down the file is compiled to no more than their sum") {
    constexpr std::size_t count = 3000;
    Game game = startText("<var id='all' val='{0" + numbered(" + v@", count) + "}'/>" +
                          numbered("<var id='v@' val='{1}'/>", count) + "<obj id='a' x='{all}'/>");
    game.advance(0);
    CHECK(poseOf(game, "a")[Channel::X] == count);
    CHECK(game.world().scene().code.size() < 10 * count);
}

TEST_CASE("strings, lists and each are refused at load past their limits") {
    const auto withString = [](std::size_t bytes) { return "<var id='s' val=\"'" + repeated("a", bytes) + "'\"/>"; };
    CHECK(loadText(withString(limits::stringBytes)).scene);
    checkRefused(loadText(withString(limits::stringBytes + 1)), "limit of 65536 bytes");
    checkRefused(loadText("<var id='v' list='" + repeated("1,", limits::listItems + 1) + "'/>"), "limit of 100000");
    checkRefused(loadText("<obj><init><each n='1000001'><init/></each></init></obj>"), "0 to 1000000");
    checkRefused(loadText("<obj count='1000000' x='{i}' y='{i}' w='{i}' h='{i}' z='{i}'/>"), "live and tweened values");
}

TEST_CASE("strings, each and group queries cannot hang the player or fill its memory" * doctest::skip(!isOptimised)) {
    const std::string longest = "<var id='long' val=\"'" + repeated("a", limits::stringBytes) + "'\"/>";
    const std::vector<std::pair<std::string, std::string>> scenes = {
        {"<obj><init><each n='1000000'><each n='1000000'><init/></each></each></init></obj>", "too much"},
        {"<obj id='g' count='1000'/><obj><init x='count(#g, count(#g, count(#g, count(#g, x))))'/></obj>", "more work"},
        {"<obj id='g' count='100000'/><obj><init x='count(#g, count(#g, shuffle(i, 100000)))'/></obj>", "more work"},
        {"<obj id='g' count='100000' x='{sum(#g, y)}'/>", "more work"},
        {"<obj id='g' count='100000' w='9' h='9'><when if='count(#g, overlaps(#self)) == 0'/></obj>", "more work"},
        {"<var id='v' count='100000'/><obj><init><each n='1000000'><init x='sum(v)'/></each></init></obj>",
         "more work"},
        {longest + "<obj><init><each n='1000000'><init x='len(upper(long))'/></each></init></obj>", "more work"},
        {longest + "<obj count='100000'><var id='s' val=\"''\"/><init do='s = long'/></obj>", "limit of 64 MB"},
        {longest + "<obj count='100000'><var id='s' val='{long}'/></obj>", "limit"},
        {longest + "<obj count='100000' text='{long}'/>", "limit"},
        {"<obj id='a' text='" + repeated("{#b.text}", 9) + "'/><obj id='b' text='" + repeated("{#a.text}", 9) + "'/>",
         "text shows ?"},
    };
    for (const auto& [scene, words] : scenes) {
        const std::string lastObject = scene.substr(scene.rfind("<obj"));
        INFO(lastObject);
        Game game = startText(scene + "<obj id='other'><move dx='10' tm='10'/></obj>");
        game.advance(tickLength);
        CHECK(mentions(game.faults().text(), words));
        CHECK(poseOf(game, "other")[Channel::X] == 10);
        CHECK(game.bytes() < 1024 * limits::mebibyte);
    }
}

TEST_CASE("a million objects load, and no more") {
    const Loaded most = loadText("<obj count='1000'><obj count='999'/></obj>");
    REQUIRE(most.scene);
    CHECK(most.scene->objects.size() == 1'000'000);
    for (const std::string& scene :
         {"<obj count='1000000'/><obj/>"s, "<obj count='1e12'/>"s, "<obj count='1000000'><obj count='1000000'/></obj>"s,
          numbered("<template id='@'><obj like='^'/><obj like='^'/></template>", 40) +
              "<template id='40'/><obj like='0'/>"})
        checkRefused(loadText(scene), "objects than the limit of 1000000");
    if (isOptimised)
        checkRefused(loadText(repeated("<obj/>", 1'000'001)), "objects than the limit of 1000000");
}

TEST_CASE("templates and counts cannot multiply a small file past the limits") {
    const std::string thousandTimes =
        numbered("<template id='@'><obj like='^'/><obj like='^'/></template>", 10) + "<obj like='0'/>";
    checkRefused(loadText(thousandTimes + "<template id='10'><st>" + repeated("<move/>", 12'000) + "</st></template>"),
                 "more elements than the limit");
    checkRefused(loadText(thousandTimes + "<template id='10' nm='" + repeated("a", 600'000) + "'/>"),
                 "megabytes of attributes than the limit");
    checkRefused(loadText("<obj count='100000'>" + numbered("<var id='v@'/>", 161) + "</obj>"),
                 "more variables than the limit");
    checkRefused(loadText("<obj count='100000' text='" + repeated("a", 321) + "'/>"), "more characters than the limit");
    checkRefused(loadText("<var id='v' count='100001'/>"), "100");
    checkRefused(loadText("<obj " + numbered("a@='' ", 101) + "/>"), "more attributes than the limit");
}

TEST_CASE("different easings are limited in number" * doctest::skip(!isOptimised)) {
    const auto scene = [](std::size_t easings) {
        return "<obj><st>" + numbered("<move ease='cubic-bezier(0, @, 1, 1)'/>", easings) + "</st></obj>";
    };
    CHECK(loadText(scene(limits::easings)).scene);
    checkRefused(loadText(scene(limits::easings + 1)), "more different easings than the limit");
}

TEST_CASE("includes are limited in depth and in number") {
    const Folder folder;
    const auto writeChain = [&](std::size_t length, std::size_t branches) {
        for (std::size_t i = 0; i < length; ++i)
            folder.write(std::to_string(i), repeated("<include file='" + std::to_string(i + 1) + "'/>", branches));
        folder.write(std::to_string(length), "<obj/>");
    };
    writeChain(63, 1);
    CHECK(load::loadScene(folder / "0").scene);
    writeChain(65, 1);
    checkRefused(load::loadScene(folder / "0"), "nested deeper than the limit of 64");
    writeChain(3, 100);
    checkRefused(load::loadScene(folder / "0"), "more includes than the limit");
}

TEST_CASE("a picture's size is read from its header, before any is decoded") {
    const Folder folder;
    folder.write("wide.png", pngHeader(16'385, 1));
    folder.write("vast.png", pngHeader(4'000'000'000, 4'000'000'000));
    folder.write("tall.gif", "GIF89a\x01\0\xff\xff\0\0\0"s);
    folder.write("largest.png", pngHeader(16'384, 16'384));
    folder.write("cut.png", files::File(folder / "sheet.png").read().substr(0, 60));
    const auto loadWith = [&](const std::string& scene) { return load::loadScene(folder / "main.xml", scene); };
    for (const std::string file : {"wide.png", "vast.png", "tall.gif"})
        checkRefused(loadWith("<res id='a' file='" + file + "'/>"), "limit of 16384 a side");
    checkRefused(loadWith("<res id='a' file='ring.png' cols='257' rows='256'/>"), "limit of 65536");

    const Loaded tooMuch = loadWith("<res id='a' file='largest.png'/><res id='b' file='ring.png'/>");
    checkRefused(tooMuch, "more memory than the limit");
    CHECK(!mentions(tooMuch.diagnostics.text(), "damaged"));
    folder.write("main.xml", "<res id='a' file='cut.png'/>");
    CHECK(mentions(load::Library().check(folder / "main.xml").text(),
                   "warning: file=\"cut.png\": the picture is damaged"));
}

TEST_CASE("only regular files within the size limit are opened") {
    const Folder folder;
    const std::string large = "larger than the limit of 256 MB";
    for (const std::string extension : {".xml", ".png", ".ttf", ".wav"}) {
        folder.write("large" + extension, "");
        std::filesystem::resize_file(folder / ("large" + extension), limits::fileBytes + 1);
        const auto naming = [&](std::string element, std::string_view file) {
            return load::loadScene(folder / "main.xml",
                                   element.append(" file='").append(file).append(extension) + "'/>");
        };
        checkRefused(naming("<res id='a'", "large"), large);
        checkRefused(naming("<include", "large"), large);
    }
    checkRefused(load::loadScene(folder / "large.xml"), large);
    checkRefused(load::loadScene(folder / "."), "folder");
}

TEST_CASE("the largest numbers and durations play") {
    Game game = startText(R"(<obj id="a" x="-1e12" w="1e12" h="1e12" sx="1e12"><st id="s">
        <time tm="1e12" dt="1e12" go="s"/><time tm="1e12"/><rot da="1e12" tm="0.001"/><scale ts="-1e12"/></st></obj>
        <obj id="b"><st id="s"><time tm="1e12" go="t"/></st><st id="t"/></obj>)");
    game.advance(fromMilliseconds(limits::number) - tickLength);
    CHECK(stateOf(game, "b") == "s");
    game.advance(fromMilliseconds(limits::number));
    CHECK(stateOf(game, "b") == "t");
    CHECK(poseOf(game, "a")[Channel::Sy] == -1e12);
    CHECK(game.faults().text() == "");
}

TEST_CASE("a check follows scene actions, round cycles too, and reports each fault where it is") {
    const Folder folder;
    folder.write("main.xml", "<obj><st><time tm='1' scene='rooms/hall.xml'/></st></obj>");
    folder.write("rooms/hall.xml",
                 "<obj><st><time tm='1' scene='../main.xml'/>\n<time scene='cellar.xml'/></st></obj>");
    folder.write("rooms/cellar.xml", "\n\n<ojb/>");
    const Diagnostics messages = load::Library().check(folder / "main.xml");
    CHECK(messages.size() == 2);
    CHECK(mentions(messages.text(), "rooms/hall.xml:2: error: the scene \"cellar.xml\" does not load"));
    CHECK(mentions(messages.text(), "rooms/cellar.xml:3: error: unknown element"));
}
