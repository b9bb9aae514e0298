// XLIFF in the shapes that translators' tools give it: reading it, and bringing it up to date.
#include "engine/files/memory.hpp"
#include "engine/load/words/glossary.hpp"
#include "engine/load/words/xliff_update.hpp"
#include "engine/math/random.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>
#include <utf8.h>

#include <map>

using namespace sp;
using namespace sp::test;

namespace {

using Targets = std::map<std::string, std::string>;

std::string inBody(std::string_view units) {
    return R"(<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2"><file><body>)" + std::string(units) +
           "</body></file></xliff>";
}

std::string unitOf(const std::string& source, const std::string& target) {
    return "<trans-unit id='1'><source>" + source + "</source><target>" + target + "</target></trans-unit>";
}

std::shared_ptr<const Glossary> glossaryOf(std::string bytes) {
    const auto memory = std::make_shared<files::Memory>();
    memory->write("ru.xlf", std::move(bytes));
    return load::readGlossary(files::File("ru.xlf", memory));
}

Targets targetsIn(std::string bytes) {
    const std::shared_ptr<const Glossary> glossary = glossaryOf(std::move(bytes));
    for (const Glossary::Fault& fault : glossary->faults)
        FAIL_CHECK(fault.message);
    Targets targets;
    for (const auto& [source, entry] : glossary->entries)
        targets[source] = entry.target;
    return targets;
}

/// `LINE: MESSAGE`
std::string faultIn(std::string bytes) {
    const std::shared_ptr<const Glossary> glossary = glossaryOf(std::move(bytes));
    REQUIRE(glossary->faults.size() == 1);
    return std::to_string(glossary->faults.front().line) + ": " + glossary->faults.front().message;
}

load::XliffUpdate withStrings(const std::string& text, const std::vector<load::SourceString>& strings) {
    return load::updateXliff(text, strings, std::vector<std::string>{"a&b.xml"});
}

} // namespace

TEST_CASE("XLIFF units are found in every file and group, and nothing else is taken for one") {
    CHECK(targetsIn(R"(<?xml version="1.0"?><!DOCTYPE xliff PUBLIC "-//XLIFF//DTD XLIFF//EN" "xliff.dtd">
      <xliff version="1.1" xmlns:tool="urn:tool">
        <file original="a"><header><note>Hi</note><skl><internal-file>QUJD</internal-file></skl></header><body>
          <group><group restype="x-trolltech-linguist-context">
            <trans-unit id="1" approved="yes"><source xml:lang="en">One</source>
              <seg-source><mrk mtype="seg" mid="1">One</mrk></seg-source>
              <target state="final"><mrk mtype="seg" mid="1">Один</mrk></target>
              <alt-trans><source>Once</source><target>Раз</target></alt-trans><note>A <b>number</b></note>
              <tool:target>No</tool:target></trans-unit>
          </group></group>
          <!-- <trans-unit id="2"><source>Old</source><target>Старое</target></trans-unit> -->
          <trans-unit id="3"><source>None</source><alt-trans><target>Нет</target></alt-trans></trans-unit>
        </body></file>
        <file original="b"><body><trans-unit id="1"><source>Two</source><target>Два</target></trans-unit></body></file>
      </xliff>)") == Targets{{"One", "Один"}, {"Two", "Два"}});
    CHECK(targetsIn(R"(<x:xliff xmlns:x="urn:oasis:names:tc:xliff:document:1.2"><x:file><x:body><x:trans-unit id="1">
        <x:source>A</x:source><x:target><x:g id="1">Б</x:g></x:target></x:trans-unit></x:body></x:file></x:xliff>)") ==
          Targets{{"A", "Б"}});
}

TEST_CASE("an XLIFF target reads as its translator saw it") {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"<g id='1'>a</g> <g id='2'>b</g>", "a b"},
        {"<mrk mtype='seg'>a.</mrk> <mrk mtype='seg'>b<mrk mtype='x-sdl-deleted'>c</mrk></mrk>", "a. b"},
        {"<bpt id='1'>[b]</bpt>a<ept id='1'>[/b]</ept> <ph id='2'>{n}</ph>", "[b]a[/b] {n}"},
        {"<x id='1' equiv-text='{n &lt; 2}'/><x id='2' ctype='lb'/>a", "{n < 2}\na"},
        {"<![CDATA[<&amp;>]]> &lt;&#x416;&amp;amp; R&D<!-- c -->", "<&amp;> <Ж&amp; R&D"},
        {"  a  b\u00a0", "  a  b\u00a0"},
        {"\n    a\n    <g id='1'>\n b</g>\n", "a b"},
        {"a\r\nb&#10; c", "a\nb\n c"},
    };
    for (const auto& [written, meant] : cases)
        CHECK(targetsIn(inBody(unitOf("s", written)))["s"] == meant);
    CHECK(targetsIn(inBody("<group xml:space='preserve'>" + unitOf("a", "\n b") + "</group>" + unitOf("c", "\n d"))) ==
          Targets{{"a", "\n b"}, {"c", "d"}});
    CHECK(targetsIn(inBody(unitOf("<ph id='1'>{n}</ph> of <ph id='2'>{m}</ph>", "<ph id='2'/>: <ph id='1'/>"))) ==
          Targets{{"{n} of {m}", "{m}: {n}"}});
}

TEST_CASE("an XLIFF target that is blank, or a copy that waits for its translator, is none") {
    CHECK(targetsIn(inBody(unitOf("a", "\n  ") + unitOf("b", "<mrk mtype='seg'/>") + R"(
        <trans-unit id="1"><source>c</source><target state="needs-translation">c</target></trans-unit>
        <trans-unit id="1"><source>d</source><target state="needs-review-translation">д</target></trans-unit>
        <trans-unit id="1"><source>e</source><target state="new">е</target></trans-unit>)")) ==
          Targets{{"d", "д"}, {"e", "е"}});
}

TEST_CASE("a no-break space in an XLIFF source also stands for a plain one") {
    Targets targets = targetsIn(inBody(unitOf("a\u00a0b", "1") + unitOf("c\u00a0d", "2") + unitOf("c d", "3")));
    CHECK(targets == Targets{{"a\u00a0b", "1"}, {"a b", "1"}, {"c\u00a0d", "2"}, {"c d", "3"}});
}

TEST_CASE("only a string with words waits for a translator") {
    for (const char* const text : {"{n} left", "鍵", "{{n}}", "{if(on, '}', 'Off')}", "{tr('a') + 'b'}"})
        CHECK_MESSAGE(load::hasWords(text), text);
    for (const char* const text : {"", "×", "{n}/{all}", "{tr(names[i])}", "{if(t > 0, t + '', tr('Hint'))}", "{'"})
        CHECK_MESSAGE(!load::hasWords(text), text);
}

TEST_CASE("XLIFF reads the same in any encoding") {
    const std::string text = inBody(unitOf("a", "Я"));
    std::string wide;
    for (const char16_t unit : utf8::utf8to16("\ufeff" + text))
        wide.append({static_cast<char>(unit & 0xffU), static_cast<char>(unit >> 8U)});
    for (const std::string& bytes :
         {"\ufeff" + text, wide, "<?xml version='1.0' encoding='windows-1251'?>" + inBody(unitOf("a", "\xdf"))})
        CHECK(targetsIn(bytes) == Targets{{"a", "Я"}});
}

TEST_CASE("what is wrong with an XLIFF file is named, with its line") {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"\n<xliff xmlns='urn:oasis:names:tc:xliff:document:2.0' version='2.1'/>", "2: this is XLIFF 2.1"},
        {"msgid \"a\"", "1: this is some other kind of file"},
        {"<TS version='2.1'/>", "1: this is some other kind of XML"},
        {"<!-- a -->", "1: there is no <file>"},
        {"<xliff><file><body>\n<trans-unit id='1'>", "2: <trans-unit> is never closed"},
        {inBody("") + "\n" + inBody(""), "2: this stands after </xliff>"},
        {inBody("\n<trans-unit><target>a</target></trans-unit>"), "2: this <trans-unit> has no <source>"},
        {inBody("<trans-unit><source>a</source><target/>\n<target>b</target></trans-unit>"),
         "2: this <trans-unit> has a"},
        {inBody(unitOf("a", "\n<b>a</b>")), "2: \"<b>\" is no part of XLIFF"},
        {inBody(unitOf("a", "a&nbsp;b")), "1: &nbsp; is not known"},
        {inBody(unitOf("a", "{n < 2}")), "write &lt;"},
        {inBody(unitOf("a", "<![CDATA[b")), "1: this CDATA is never closed"},
        {inBody("\n" + unitOf("a <x id='1'/>", "<x id='1'/> b")), "2: this translation is left out"},
        {inBody(repeated("<group>", 100'000)), "limit of 64"},
        {inBody(unitOf("<ph>" + std::string(limits::mebibyte, 'a') + "</ph>", repeated("<ph/>", 9999))),
         "limit of 256"},
    };
    for (const auto& [text, expected] : cases) {
        const std::string fault = faultIn(text);
        CHECK_MESSAGE(mentions(fault, expected), fault);
    }
}

TEST_CASE("updating XLIFF changes only the locations, and adds what is new") {
    const auto location = [](std::string_view file, std::string_view line) {
        return "\n <context-group purpose=\"location\"><context context-type=\"sourcefile\">" + std::string(file) +
               "</context><context context-type=\"linenumber\">" + std::string(line) + "</context></context-group>";
    };
    const auto units = [](const std::string& ofKept, const std::string& ofGone) {
        return "<!-- mine --><trans-unit id='1' tool:x='\"'>\n <source>Kept</source>\n <target "
               "state='final'>Есть</target>" +
               ofKept + "<note>A</note><context-group purpose='information'><context>B</context></context-group>" +
               "</trans-unit><trans-unit id='2'><source>Gone</source><target>Нет</target>" + ofGone + "</trans-unit>";
    };
    const std::string before = inBody(units(location("old.xml", "1"), location("old.xml", "2")));
    const load::XliffUpdate update = withStrings(before, {{"Kept", {{0, 7}, {0, 9}}}});
    CHECK(update.text == inBody(units(location("a&amp;b.xml", "7") + location("a&amp;b.xml", "9"), "")));
    CHECK(std::tuple(update.translated, update.added, update.unused) == std::tuple(1U, 0U, 1U));

    const load::XliffUpdate prefixed = withStrings(
        "<x:xliff xmlns:x='urn:oasis:names:tc:xliff:document:1.2'><x:file><x:body/></x:file></x:xliff>", {{"New", {}}});
    CHECK(mentions(prefixed.text, "<x:source>New</x:source>"));
    CHECK(withStrings(prefixed.text, {}).unused == 1);
}

TEST_CASE("any string that is written to XLIFF is found there again") {
    const std::vector<std::string> bits = {" ",    "\n", "\r",  "\t", "<", ">",     "&",
                                           "&lt;", "\"", "]]>", "Я",  "{", "\u00a0"};
    RandomStream random(1);
    std::map<std::string, Index> lines;
    for (Index line = 1; line < 500; ++line) {
        std::string text;
        while (text.empty() || random.next() < 0.7)
            text += bits[static_cast<std::size_t>(random.next() * static_cast<double>(bits.size()))];
        lines[text] = line;
    }
    std::vector<load::SourceString> strings;
    strings.reserve(lines.size());
    for (const auto& [text, line] : lines)
        strings.push_back({text, {{0, line}}});
    const load::XliffUpdate first = withStrings(load::emptyXliff("<.xml", "ru"), strings);
    const load::XliffUpdate again = withStrings(first.text, strings);
    CHECK(first.added == first.waiting);
    CHECK(again.added + again.unused == 0);
    CHECK(again.text == first.text);
}

TEST_CASE("scenes share a translation and its plain targets, and see it edited") {
    const auto memory = std::make_shared<files::Memory>();
    memory->write("ru.xlf", inBody(unitOf("a", "б")));
    for (const char* const name : {"one.xml", "two.xml"})
        memory->write(name, "<res id='ru' file='ru.xlf'/>" + repeated("<obj text='a'/>", 100));
    load::Library library(memory);
    const Scene& one = *library.load("one.xml").scene;
    CHECK(one.translations.at(0).glossary == library.load("two.xml").scene->translations.at(0).glossary);
    CHECK(one.translatedPhrases.size() == 1);

    memory->write("ru.xlf", inBody(unitOf("a", "в")));
    CHECK(library.refreshed()->load("one.xml").scene->translatedPhrases.at(0).parts.at(0).literal == "в");
}

TEST_CASE("translations are held to their limits") {
    const auto memory = std::make_shared<files::Memory>();
    memory->write("ru.xlf", inBody(unitOf("a", std::string(limits::mebibyte, 'b'))));
    std::string many;
    for (std::size_t n = 0; n <= limits::translations; ++n)
        many += "<res id='" + std::to_string(n) + "' file='small.xlf'/>";
    memory->write("small.xlf", inBody(""));
    memory->write("many.xml", many);
    memory->write("long.xml", "<res id='ru' file='ru.xlf'/><obj>" + repeated("<init text='a'/>", 257) + "</obj>");
    memory->write("counted.xml", "<res id='ru' file='ru.xlf'/><obj count='40' text='a'/>");
    load::Library library(memory);
    CHECK(mentions(library.load("many.xml").diagnostics.text(), "more translations than the limit"));
    CHECK(mentions(library.load("long.xml").diagnostics.text(), "translated texts hold more megabytes"));
    CHECK(mentions(library.load("counted.xml").diagnostics.text(), "more characters than the limit"));
}

TEST_CASE("a tick allocates nothing for translated text, even as the language changes") {
    const Folder folder;
    folder.write("ru.xlf", inBody(unitOf("A long line at {t % 10}", "{tr('A rather long string')}: {t % 10}") +
                                  unitOf("A rather long string", "Довольно длинная строка")));
    folder.write("main.xml", R"(<var id="ru"/><res id="ru" file="ru.xlf" if="ru"/>
        <obj id="a" text="A long line at {t % 10}"><time tm="100" do="ru = not ru" time="0"/></obj>)");
    Game game = startFile(folder / "main.xml");
    game.advance(second);
    const std::size_t whenWarm = allocations();
    game.advance(2 * second + 100 * millisecond);
    CHECK(allocations() == whenWarm);
    CHECK(game.world().caption(ObjectId(0))->text.plain == "Довольно длинная строка: 0");
}

TEST_CASE("updating XLIFF counts the units as the player uses them") {
    const load::XliffUpdate update =
        withStrings(inBody(unitOf("a\u00a0b", "1") + unitOf("<x id='1'/>", "")), {{"a b", {}}});
    CHECK(std::tuple(update.translated, update.added, update.unused) == std::tuple(1U, 0U, 0U));
}

TEST_CASE("the strings to translate are those that a player can see") {
    const auto memory = std::make_shared<files::Memory>();
    memory->write("hall.xml", R"xml(<scene nm="The hall">
        <var id="tint" list="'#fe9', 'Gold', '#1 fan'"/> <var id="note" val="'Welcome'"/> <var id="mode" val="'easy'"/>
        <obj><click do="mode = 'hard'; note = if(mode == 'easy', 'Locked', 'Stuck')" scene="cellar.xml"/></obj>
        </scene>)xml");
    memory->write("cellar.xml", R"xml(<var id="note" val="''"/> <var id="mood" val="{if(count(#a, 1), 'Sad', 'Glad')}"/>
        <obj id="a" count="1" text="{tr(note)}{tr(mood)}"/>)xml");
    std::vector<std::string> listed;
    const load::Strings strings = load::listStrings("hall.xml", memory);
    for (const load::SourceString& string : strings.all)
        listed.push_back(string.text);
    CHECK(listed == std::vector<std::string>{"The hall", "Gold", "#1 fan", "Welcome", "Locked", "Stuck", "Sad", "Glad",
                                             "{tr(note)}{tr(mood)}"});
}

TEST_CASE("a scene's title follows the language") {
    const Folder folder;
    folder.write("other.xlf", inBody(unitOf("Door", "Дверь")));
    folder.write("ru.xlf", inBody(unitOf("The hall", "Зал")));
    folder.write("main.xml", R"(<scene nm="The hall"><var id="ru" val="1"/><res id="other" file="other.xlf"/>
        <res id="ru" file="ru.xlf" if="ru"/><obj><time tm="100" do="ru = 0"/></obj></scene>)");
    Game game = startFile(folder / "main.xml");
    game.advance(0);
    CHECK(game.world().title() == "Зал");
    game.advance(100 * millisecond);
    CHECK(game.world().title() == "The hall");
}
