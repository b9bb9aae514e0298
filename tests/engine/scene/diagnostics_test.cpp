#include "engine/base/text.hpp"
#include "engine/load/loader.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::test;

namespace {

Diagnostics messagesOf(std::string text) {
    return load::loadScene("a.xml", std::move(text)).diagnostics;
}

std::size_t occurrences(std::string_view text, std::string_view part) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
        ++count;
    return count;
}

} // namespace

TEST_CASE("a message gives the file, line and cause, shows the line and points at the place") {
    CHECK(messagesOf("<obj>\r\n\t<st id=\"ж\"><move v=\"0\"/></st>\r\n</obj>").text() ==
          "a.xml:2: error: v=\"0\": it must not be 0\n"
          "    <st id=\"ж\"><move v=\"0\"/></st>\n"
          "                     ^~~~~\n");
}

TEST_CASE("messages come in order of line, and a template's fault once") {
    const Diagnostics messages = messagesOf("<template id='t' w='-1'/>\n<obj like='t'/><obj like='t'/>\n<ojb/>");
    REQUIRE(messages.size() == 2);
    CHECK(messages.kept()[0].line == 1);
    CHECK(messages.kept()[1].line == 3);
}

TEST_CASE("a hundred messages are printed, errors before warnings, and the rest are counted") {
    const std::string text =
        messagesOf(repeated("<obj><st><click/></st></obj>\n", 150) + repeated("<obj w='-1'/>\n", 70)).text();
    CHECK(occurrences(text, ": error: ") == 70);
    CHECK(occurrences(text, ": warning: ") == 30);
    CHECK(text.ends_with("... and 120 more messages\n"));
    CHECK(!mentions(messagesOf(repeated("<ojb/>\n", 100)).text(), "more messages"));
}

TEST_CASE("a load gives up on a flood of errors") {
    CHECK(messagesOf(repeated("<ojb/>\n", 2 * limits::errorsPerLoad)).size() == limits::errorsPerLoad);
}

TEST_CASE("long values and lines are cut, round the place that matters") {
    const std::string padding = repeated("<obj nm='жж'/>", 1000);
    const Diagnostics messages = messagesOf(padding + "<obj state=\"" + repeated("я", 5000) + "\"/>" + padding);
    REQUIRE(messages.size() == 1);
    const Diagnostic& message = messages.kept()[0];
    CHECK(codePoints(message.message).size() <= limits::messageCharacters);
    CHECK(message.message.ends_with("has no such state"));
    CHECK(codePoints(message.source).size() < 200);
    CHECK(codePoints(message.source).substr(message.culprit.first).starts_with(U"state=\"я"));
    CHECK(!mentions(message.source, "\ufffd"));
}

TEST_CASE("a scene's text reaches the terminal only as text") {
    // An escape, a bell, DEL, the one-byte CSI and a right-to-left override.
    for (const std::string control : {"\x1b", "\a", "\x7f", "\xc2\x9b", "\xe2\x80\xae"}) { // NOLINT(*-bidirectional)
        const std::string text =
            load::loadScene("a" + control, "<obj state='" + control + "[2J&#27;&#10;'/>").diagnostics.text();
        CHECK(mentions(text, "[2J"));
        CHECK(!mentions(text, control));
        CHECK(!mentions(text, "\x1b"));
        CHECK(occurrences(text, "\n") == 2);
    }
    CHECK(printable("a\xff\xc3", 9) == "a\ufffd\ufffd");
}

TEST_CASE("a name that is not close gets no suggestion") {
    CHECK(!mentions(messagesOf("<obj state='closed'><st id='open'/></obj>").text(), "did you mean"));
    CHECK(!mentions(messagesOf("<obj res='missing'/><obj res='missinf'/>").text(), "did you mean"));
}

TEST_CASE("a name in the wrong case is suggested in any script") {
    CHECK(mentions(messagesOf("<obj state='ВХІД'><st id='вхід'/></obj>").text(), "did you mean \"вхід\""));
    CHECK(mentions(messagesOf("<obj state='ΦΩΣ'><st id='φως'/></obj>").text(), "did you mean \"φως\""));
}

TEST_CASE("one typo is one error, however many objects take it from a template or an include") {
    const std::string typos = "<st id='s'><time go='nowhere' do='scroe = 1'/><set st='open' obj='dor'/></st>";
    CHECK(messagesOf("<template id='t'>" + typos + "</template><obj id='a' like='t'/><obj id='b' like='t'/>").size() ==
          3);

    const Folder folder;
    folder.write("shared/typos.xml", typos);
    folder.write("rooms/cellar.xml", "<obj id='c'><include file='../shared/typos.xml'/></obj>");
    folder.write("hall.xml", "<obj id='a'><include file='shared/typos.xml'/></obj>"
                             "<obj id='b'><include file='shared/typos.xml'/></obj>"
                             "<obj><st><time scene='rooms/cellar.xml'/></st></obj>");
    CHECK(load::Library().check(folder / "hall.xml").size() == 3);
}

TEST_CASE("two typos on one line are two errors") {
    CHECK(messagesOf("<obj id='a' state='x'/><obj id='b' state='x'/>").size() == 2);
}
