#include "tests/engine/text/fonts.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::test;

TEST_CASE("markup: tags nest and overlap, in any letter case, and one that is left open runs to the end") {
    constexpr Color red{255, 0, 0};
    constexpr Color blue{0, 0, 255};
    const text::StyledText text = marked("a[b][I]b[/b]c[/i][color=#f00]d[color = #0000ff]e[/color]f");
    CHECK(text.plain == "abcdef");
    const std::vector<text::Span> spans = {
        {1, {true, true}, {}}, {2, {false, true}, {}}, {3, {}, red}, {4, {}, blue}, {5, {}, red}};
    CHECK((text.spans == spans));
}

TEST_CASE("markup: what is no tag is shown as written, and reported unless its bracket is doubled") {
    const std::vector<std::array<std::string_view, 3>> cases = {
        {"[[b] ]", "[b] ]", ""},    {"[[[b]x", "[x", ""}, {"a [u]b", "a [u]b", "[u]"},
        {"a[/b]", "a[/b]", "[/b]"}, {"a[", "a[", "["},    {"[color=red]a", "[color=red]a", "[color=red]"},
        {"[a [b]c", "[a c", "[a "}, {"[]", "[]", "[]"},   {"[/color]", "[/color]", "[/color]"}};
    for (const auto& example : cases) {
        text::MarkupReader reader;
        CHECK(reader.read(example[0]).plain == example[1]);
        CHECK(reader.mistake() == example[2]);
    }
}

TEST_CASE("markup: a tag carries on over a value, which is never markup itself") {
    text::MarkupReader reader;
    text::StyledText text = reader.read("[b]");
    text.plain += "[/b]";
    reader.read("[/b]!").appendTo(text.plain, &text.spans);
    CHECK(reader.mistake().empty());
    CHECK(text.plain == "[/b]!");
    CHECK((text.spans == std::vector<text::Span>{{0, {true, false}, {}}, {4, {}, {}}}));
}
