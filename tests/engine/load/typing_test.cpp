// Scenes and input files as people save and type them.
#include "engine/base/text.hpp"
#include "engine/load/script.hpp"
#include "tests/support/digest.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::test;
using namespace std::string_literals;

namespace {

const std::string clean = R"(<scene w="320">
  <res id="s" file="../art/sheet.png" cols="4" rows="2"/>
  <obj id="дверь" res="s" x="0.5" text="Да &amp; нет & всё">
    <st id="s"><move dx="-1500" tm="100" if="y&lt;100"/></st>
  </obj>
</scene>
)";

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    REQUIRE(mentions(text, from));
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

std::string utf16(std::string_view text, bool isBigEndian) {
    std::string bytes;
    for (const char32_t c : U'\ufeff' + codePoints(text)) {
        const std::string pair = {static_cast<char>(c >> 8U), static_cast<char>(c)};
        bytes += isBigEndian ? pair : std::string(pair.rbegin(), pair.rend());
    }
    return bytes;
}

std::string windows1251(std::string_view text) {
    std::string bytes;
    for (const char32_t c : codePoints(text))
        bytes += static_cast<char>(c < 0x80 ? c : c == U'ё' ? 0xb8 : c - U'А' + 0xc0);
    return bytes;
}

std::string declaring(const std::string& encoding) {
    return "<?xml version='1.0' encoding='" + encoding + "'?>\n";
}

void checkOneError(const Diagnostics& messages, Index line, const std::string& words) {
    INFO(words, " in ", messages.text());
    REQUIRE(messages.count(Severity::Error) == 1);
    CHECK(messages.kept()[0].line == line);
    CHECK(mentions(messages.kept()[0].message, words));
}

} // namespace

TEST_CASE("a scene plays like the clean one however it was saved or typed") {
    const auto outcome = [](const std::string& text) {
        CHECK(loadText(text).diagnostics.text() == "");
        Game game = startText(text);
        game.advance(50 * millisecond);
        CHECK(game.world().scene().width == 320);
        CHECK(game.world().caption(ObjectId(0))->text.plain == "Да & нет & всё");
        CHECK(poseOf(game, "дверь")[Channel::X] == doctest::Approx(-749.5));
        return digest(game);
    };
    const std::map<std::string, std::string> variants = {
        {"a byte order mark", "\ufeff" + clean},
        {"two marks", "\ufeff\ufeff" + declaring("UTF-8") + clean},
        {"UTF-16, little-endian", utf16(declaring("UTF-16") + clean, false)},
        {"UTF-16, big-endian", utf16(clean, true)},
        {"UTF-8 that is said to be UTF-16", declaring("utf-16") + clean},
        {"windows-1251", declaring("windows-1251") + windows1251(clean)},
        {"a declaration after a blank line", '\n' + declaring("Windows-1251") + windows1251(clean)},
        {"CRLF", replaced(clean, "\n", "\r\n")},
        {"CR", replaced(clean, "\n", "\r")},
        {"one line", replaced(clean, "\n", "")},
        {"no-break spaces", replaced(replaced(clean, "  ", "\u00a0"), " x=\"", "\u00a0x=\"\u00a0")},
        {"single quotes", replaced(clean, "\"", "'")},
        {"spaces round =", replaced(clean, "=", " =\n\t")},
        {"a DOCTYPE", "<!DOCTYPE scene SYSTEM 'scene.dtd'>" + clean},
        {"a DOCTYPE with declarations", "<!DOCTYPE scene [\n<!ELEMENT scene ANY>\n]>" + clean},
        {"a DOCTYPE with brackets in quotes",
         "<!DOCTYPE scene SYSTEM 'a[>.dtd' [<!ENTITY a \"]>\"> <!ENTITY b '\"<]'>]>" + clean},
        {"a DOCTYPE with remarks", "<!DOCTYPE scene [<!-- it's ]> --> <?note \"]> ?>]\n>" + clean},
        {"a style sheet", "<?xml-stylesheet href='encoding.css' type='text/css'?>" + clean},
        {"tags in values and comments", replaced(clean, "<scene", "<!-- </a> ' --><scene nm='</b> \"/> <!-- <?'")},
        {"comments and instructions", replaced(clean, "<st ", "<!-- <a> -- & --><?editor fold?><st ")},
        {"a schema",
         replaced(clean, "<scene", "<scene xmlns='urn:a' xmlns:xsi='urn:b' xsi:noNamespaceSchemaLocation='a.xsd'")},
        {"letter case", replaced(replaced(replaced(clean, "<obj", "<OBJ"), "</st", "</St"), "dx=", "Dx=")},
        {"closing tags", replaced(clean, "/></st>", "></move ></st>")},
        {"backslashes", replaced(clean, "../art/", R"(..\art\)")},
        {"a raw <", replaced(clean, "&lt;", "<")},
        {"character references", replaced(replaced(clean, "Д", "&#1044;"), "ё", "&#x451;")},
        {"a decimal comma", replaced(clean, "0.5", "0,5")},
        {"a comma and three decimals", replaced(clean, "0.5", "0,500")},
        {"spaces and a plus", replaced(clean, "0.5", " +.5 ")},
        {"exponents", replaced(replaced(clean, "0.5", "5E-1"), "1500", "1,5e+3")},
        {"a typeset minus", replaced(clean, "-1500", "\u22121500")},
        {"whole numbers with decimals", replaced(replaced(clean, "320", "320.0"), "\"4\"", "\"4,0\"")},
    };
    const Seed expected = outcome(clean);
    for (const auto& variant : variants) {
        INFO(variant.first);
        CHECK(outcome(variant.second) == expected);
    }
}

TEST_CASE("bytes that cannot be read are an error that says what to do, and nothing is guessed") {
    checkOneError(loadText(windows1251(clean)).diagnostics, 3, "save the file as UTF-8");
    checkOneError(loadText(utf16(clean, false).substr(2)).diagnostics, 1, "save it as UTF-8");
    checkOneError(loadText(utf16(clean, false) + 'x').diagnostics, 7, "not UTF-16");
    checkOneError(loadText(declaring("klingon") + clean).diagnostics, 1, "\"klingon\" is not known");
    checkOneError(loadText(declaring("us-ascii") + clean).diagnostics, 4, "not us-ascii");
    checkOneError(loadText("\x89PNG\r\n\x1a\n\0\0"s).diagnostics, 1, "other kind of file");
    checkOneError(loadText("").diagnostics, 1, "empty");
    checkOneError(loadText("\ufeff\n\n").diagnostics, 1, "empty");
}

TEST_CASE("the scene's own attributes, and their defaults") {
    const auto bare = startText("<scene/>").world().sharedScene();
    CHECK(bare->title == "inline.xml");
    CHECK(bare->width == 800);
    CHECK(bare->height == 600);
    CHECK(bare->background == Color{0, 0, 0, 255});
    const Game game =
        startText("<scene nm='Lamp' h='240' bg='#1aF'><obj color='#102030'/><obj color='#10203040'/></scene>");
    CHECK(game.world().scene().title == "Lamp");
    CHECK(game.world().scene().height == 240);
    CHECK(game.world().scene().background == Color{0x11, 0xaa, 0xff, 255});
    CHECK(game.world().look(ObjectId(0)).color == Color{0x10, 0x20, 0x30, 255});
    CHECK(game.world().look(ObjectId(1)).color == Color{0x10, 0x20, 0x30, 0x40});
}

TEST_CASE("an input file's events come in order of time, however it was saved or typed") {
    using enum Input::Type;
    const Key space = keyNamed("Space").value_or(Key{});
    const std::vector<Input> events = {
        {500'000, Press, {}, {120, 80.5}}, {500'000, Release, {}, {120, 80.5}}, {500'000, Move, {}, {-4, 0}},
        {910'500, Press, {}, {1, 2}},      {990'000, Release, {}, {3, 4}},      {1'200'000, KeyDown, space, {}},
        {1'300'000, KeyUp, space, {}},
    };
    const std::string file = "seed 42\n# A comment\n\n1300 keyup Space\n500 click 120 80.5 # another\n500 move -4 0\n"
                             "910.5 press 1 2\n990 release 3 4\n1200 key Space";
    std::string recording = "seed 42\n";
    for (const Input& event : events)
        recording += load::scriptLine(event);
    for (const std::string& text :
         {file, recording, "\ufeff" + file, utf16(file, false), replaced(file, "\n", " \r\n  "),
          replaced(file, " ", "\t"), replaced(file, " ", "\u00a0"), replaced(file, ".", ","), toLower(file),
          replaced(file, "click", "CLICK"), replaced(file, "120 ", "120, ")}) {
        INFO(text);
        const load::Script script = load::parseScript("input", text);
        CHECK(script.diagnostics.text() == "");
        CHECK(script.seed == 42U);
        CHECK(script.inputs == events);
    }
    CHECK(!load::parseScript("input", "").seed);
}

TEST_CASE("an input file has other buttons, the wheel and typed text") {
    using enum Input::Type;
    const std::vector<Input> events = {
        {.time = 500'000, .type = Press, .at = {120, 80}, .button = Button::Right},
        {.time = 500'000, .type = Release, .at = {120, 80}, .button = Button::Right},
        {.time = 550'000, .type = Press, .at = {1, 2}, .button = Button::Middle},
        {.time = 560'000, .type = Release, .at = {1, 2}, .button = Button::Left},
        {.time = 600'000, .type = Wheel, .at = {120, 80}, .notches = -0.1},
        {.time = 700'000, .type = Text, .text = " Zoë #1\u00a0\"\\\n😀"},
        {.time = 800'000, .type = Set, .text = "got[3]", .value = -0.1},
        {.time = 900'000, .type = Set, .text = "name", .value = "12 #\""},
    };
    CHECK(inputsOf(R"(500 click 120 80 right
                      550 press 1 2 MIDDLE# a comment
                      560 release 1 2 left
                      600 wheel 120 80 -0.1
                      700 type " Zoë #1\u00a0\"\\\n\ud83d\ude00" # "another"
                      800 set got[3] -0.1
                      900 set name "12 #\"")") == events);
    std::string recording;
    for (const Input& event : events)
        recording += load::scriptLine(event);
    CHECK(inputsOf(recording) == events);
}

TEST_CASE("any typed text reads back exactly") {
    for (int byte = 0; byte < 0x80; ++byte) {
        const Input typed{.type = Input::Type::Text, .text = std::string(2, static_cast<char>(byte))};
        CHECK(inputsOf(load::scriptLine(typed)) == std::vector{typed});
    }
}

TEST_CASE("a name takes in what is between its brackets, and any name reads back exactly") {
    const std::vector<Input> drags = inputsOf("5 drag a[n + b[1]].c[ #d.i ] to e[ # no end");
    REQUIRE(drags.size() == 1);
    CHECK(drags[0].object == "a[n + b[1]].c[ #d.i ]");
    CHECK(drags[0].text == "e[");
    CHECK(questionsOf(drags) == QuestionTexts{"n + b[1]", " #d.i "});
    for (const std::string name : {"a[n + 1]", "a[", "]a[", "a[[0]", "a[0].b[1]"}) {
        const Input drag{.type = Input::Type::Drag, .text = "b]]", .object = name};
        CHECK(inputsOf(load::scriptLine(drag)) == std::vector{drag});
    }
}

TEST_CASE("an expectation ends at its comment") {
    for (const auto& [line, text] : std::map<std::string, std::string>{{"expect #a.x == 1 # 'ok", "#a.x == 1"},
                                                                       {"expect s == '# 1' # ok", "s == '# 1'"},
                                                                       {"picture my pic.png #1", "my pic.png"},
                                                                       {"picture \"my #1.png\" # ok", "my #1.png"}}) {
        const load::Script script = load::parseScript("input", "5 " + line);
        REQUIRE(script.expectations.size() == 1);
        CHECK(script.expectations[0].text == text);
    }
}

TEST_CASE("a slip in an input file is an error at its line") {
    const std::map<std::string, std::string> slips = {
        {"500", "the event is missing"},
        {"click 1 2", "the time, \"click\", is not a number"},
        {"5s click 1 2", "starts with its time in ms"},
        {"// a note", "# starts a comment"},
        {"5 click door", "write on before it"},
        {"5 picture \"a.png\" b", "one event a line"},
        {"-5 click 1 2", "0 or more"},
        {"1e13 click 1 2", "limit"},
        {"1,000 click 1 2", "ambiguous"},
        {"5 clik 1 2", "did you mean \"click\""},
        {"5 click 1", "y is missing"},
        {"5 set score", "the value is missing"},
        {"5 click nan 1", "is not a number"},
        {"5 click 1 2 3", "one event a line"},
        {"5 key Spcae", "did you mean \"Space\""},
        {"5 click 1 2 rihgt", "did you mean \"right\""},
        {"5 move 1 2 right", "one event a line"},
        {"5 wheel 1 2", "notches is missing"},
        {"5 type Ann", "double quotes"},
        {"5 type “Ann”", "straight double quotes"},
        {"5 type \"Ann", "not closed"},
        {R"(5 type "C:\dir")", "for a backslash"},
        {R"(5 type "\ud800")", "not a JSON string"},
        {R"(5 type "a" "b")", "one event a line"},
        {"seed -1", "whole number"},
        {"seed 18446744073709551616", "whole number"},
        {"5 key \xff", "UTF-8"},
    };
    for (const auto& [line, words] : slips)
        checkOneError(load::parseScript("input", "0 move 0 0\n" + line + '\n').diagnostics, 2, words);
}

TEST_CASE("a recording that is torn anywhere keeps its whole lines, and has no error") {
    const std::string start = "seed 42\n";
    const std::string recording = start + "500.5 press -1.5 2.5e-07\n600 keyup Space\n700 release 3 4 right\n"
                                          "800 wheel 1 2 -3\n900 type \"Я \\\" 😀 #\"\n";
    for (std::size_t length = start.size(); length <= recording.size(); ++length) {
        const std::string torn = recording.substr(0, length);
        const load::Script script = load::parseScript("input", torn);
        INFO(torn, " gives ", script.diagnostics.text());
        CHECK(!script.diagnostics.hasErrors());
        const auto begun = std::ranges::count(torn, '\n') - (torn.ends_with('\n') ? 1 : 0);
        CHECK(script.inputs.size() + script.diagnostics.size() == begun);
    }
    checkOneError(load::parseScript("input", start + "5 clik 1 2").diagnostics, 2, "did you mean");
    checkOneError(load::parseScript("input", start + "5 key Spcae").diagnostics, 2, "did you mean");
}
