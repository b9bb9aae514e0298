#include "engine/base/unicode.hpp"
#include "tests/engine/text/fonts.hpp"
#include "tests/support/allocations.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <random>

using namespace sp;
using namespace sp::test;
using doctest::Approx;

namespace {

struct Page {
    text::Font font = fontOf({dejaVu, chinese, thai, devanagari, emoji});
    text::Style style{.font = &font, .size = 20};

    [[nodiscard]] double widthOf(std::string_view markup) const {
        return text::measure(marked(markup), {.font = &font, .size = style.size}).bounds.x;
    }

    /// The characters that are drawn, from left to right, with | between lines.
    [[nodiscard]] std::string drawn(const std::string& text) const {
        std::string order;
        long line = 0;
        Index last = none;
        for (const text::PlacedGlyph& glyph : layoutOf(text, style).glyphs) {
            const double lines = (glyph.y / style.size - font.firstFace().ascent()) / font.firstFace().lineHeight();
            for (; line < std::lround(lines); ++line)
                order += '|';
            if (std::exchange(last, glyph.character) != glyph.character)
                order += firstCharacters(text, last + 1).substr(firstCharacters(text, last).size());
        }
        return order;
    }

    /// How a text is drawn in a box that is just wide enough for `line`.
    std::string wrapped(const std::string& text, std::string_view line) {
        style.width = widthOf(line);
        return drawn(text);
    }
};

} // namespace

TEST_CASE_FIXTURE(Page, "layout: lines break at spaces, which then take no room, and a word that is too wide is cut") {
    CHECK(wrapped("one two   one two", "one two") == "onetwo|onetwo");
    CHECK(text::measure(marked("one two   one two"), style).bounds.x == widthOf("one two"));
    CHECK(wrapped("n nnnnnnn", "nnn") == "n|nnn|nnn|n");
    CHECK(wrapped("   nnn", "n") == "n|n|n");
    CHECK(wrapped("ne\u0301\u0301e\u0301", "") == "n|e\u0301\u0301|e\u0301");
    CHECK(widthOf("n ") > widthOf("n"));
}

TEST_CASE_FIXTURE(Page, "layout: lines break where Unicode allows") {
    CHECK(wrapped("well-known", "well-kno") == "well-|known");
    CHECK(wrapped("a 10\u00a0km", "a 10 kn") == "a|10\u00a0km");
    CHECK(wrapped("你好世界你好", "你好世界") == "你好世界|你好");
    CHECK(wrapped("你好世界。你好", "你好世界") == "你好世|界。你好");
    CHECK(wrapped("これは「本」です", "これは「") == "これは|「本」で|す");
    CHECK(wrapped("ภาษา ไทยภาษา", "ภาษา ไทยภา") == "ภาษา|ไทยภาษา");
    CHECK(wrapped("👨‍👩‍👧🇩🇪🇫🇷", "") == "👨‍👩‍👧|🇩🇪|🇫🇷");
}

TEST_CASE_FIXTURE(Page, "layout: a soft hyphen shows only where the line breaks, and only if it fits") {
    const std::string word = "un\u00adend\u00adlich";
    CHECK(widthOf(word) == widthOf("unendlich"));
    style.width = widthOf("unend-");
    const text::Layout layout = layoutOf(word, style);
    CHECK(layout.bounds.x == widthOf("unend-"));
    CHECK(layout.glyphs[6].id == layoutOf("-", style).glyphs[0].id);
    CHECK(wrapped(word, "unend").starts_with("un\u00ad|"));
}

TEST_CASE_FIXTURE(Page, "layout: right-to-left text is put in order, line by line") {
    CHECK(drawn("אבג") == "גבא");
    CHECK(drawn("ab אבג דה cd") == "abהדגבאcd");
    CHECK(drawn("אב 123 ab גד!") == "!דגab123בא");
    CHECK(drawn("ab\nאב!") == "ab|!בא");
    CHECK(wrapped("אבג דהו זחט", "אבג דהו") == "והדגבא|טחז");
    // A bracket is mirrored, so the leftmost glyph is an opening one.
    CHECK(layoutOf("(אב)", style).glyphs[0].id == layoutOf("(", style).glyphs[0].id);
}

TEST_CASE_FIXTURE(Page, "layout: every kind of line break is one, and other control characters draw no box") {
    CHECK(drawn("a\nb\r\nc\rd\u2028e\n\nf") == "a|b|c|d|e||f");
    const double line = font.firstFace().lineHeight() * style.size;
    CHECK(layoutOf("", style).bounds == Vec{0, line});
    CHECK(layoutOf("a\n", style).bounds.y == 2 * line);
    CHECK(widthOf("a\tb") == widthOf("a b"));
    CHECK(widthOf("a\x01\u200b\u200e\ufeffb") == widthOf("ab"));
}

TEST_CASE_FIXTURE(Page, "layout: lh is the distance between baselines, and leaves the first line where it is") {
    const text::Layout natural = layoutOf("a", style);
    style.lineHeight = 2;
    const text::Layout spaced = layoutOf("a\na\na", style);
    CHECK(spaced.glyphs[0].y == natural.glyphs[0].y);
    CHECK(spaced.glyphs[2].y - spaced.glyphs[0].y == Approx(80));
    CHECK(spaced.bounds.y == Approx(natural.bounds.y + 80));
}

TEST_CASE_FIXTURE(Page, "layout: lines are aligned within the width, or else within the widest") {
    style.align = Align::Right;
    CHECK(layoutOf("nnn\nn", style).glyphs[3].x == Approx(widthOf("nn")));
    style.align = Align::Center;
    style.width = 100;
    CHECK(layoutOf("nn", style).glyphs[1].x == Approx(50));
}

TEST_CASE_FIXTURE(Page, "layout: any text measures as it lays out, fits its width, and counts characters as len does") {
    const std::vector<std::string> pieces = {
        "a",      "AV",     "ffi",    " ",      " ",   "\n",           "-",         "7",
        "12",     "\u00ad", "\u0301", "\u200d", "אב",  "لا",           "م",         "(",
        ")",      "क्षि",    "ที่",      "鍵",     "。",  "👍🏽",     "🇩",         "\ufe0f",
        "\u202e", "\u2067", "\xff",   "[b]",    "[i]", "[color=#123]", "\U0010ffff"};
    std::minstd_rand random(3);
    for (int round = 0; round < 400; ++round) {
        std::string markup;
        for (auto count = random() % 30; count > 0; --count)
            markup += pieces[random() % pieces.size()];
        markup += "\nx";
        CAPTURE(markup);
        style.width = static_cast<double>(60 + random() % 100);
        const text::Layout layout = layoutOf(markup, style);
        CHECK(layout.bounds == text::measure(marked(markup), style).bounds);
        CHECK(layout.bounds.x <= *style.width + style.size / 2); // a word that is cut may take other forms
        const std::size_t characters = countCharacters(marked(markup).plain);
        CHECK(text::measure(marked(markup), style).characters == characters);
        CHECK(layout.glyphs.back().character + 1 == characters);
    }
}

TEST_CASE_FIXTURE(Page, "layout: a label that changes allocates nothing") {
    const text::StyledText words = marked("[b]Score[/b], счёт, 得分, נקודות: [color=#f00]");
    text::StyledText label;
    text::Layout layout;
    style.width = 150;
    std::size_t before = 0;
    for (int score = 10'000; score < 12'000; score += 7) {
        label = words;
        label.plain += std::to_string(score);
        text::layOut(label, style, layout);
        before = score == 10'000 ? allocations() : before;
    }
    CHECK(allocations() == before);
}
