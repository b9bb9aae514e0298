#include "engine/load/xml/checker.hpp"
#include "engine/math/random.hpp"
#include "tests/support/scenes.hpp"

#include <doctest/doctest.h>

using namespace sp;
using namespace sp::test;

TEST_CASE("what tinyxml2 would pass over in silence is an error") {
    const std::map<std::string, std::string> slips = {
        {"<obj/></obj><obj/>", "closes nothing"},
        {"<obj></obj x='1'>", "a closing tag is written"},
        {"<obj></obj/>", "a closing tag is written"},
        {"<obj>words</obj>", "text outside any tag"},
        {"<obj><![CDATA[words]]></obj>", "text outside any tag"},
        {"<!note><obj/>", "a comment starts with"},
        {"<obj x='' X='2'/>", "given twice"},
        {"<!DOCTYPE scene [<!ENTITY a 'b>]><obj/>", "DOCTYPE is never closed"},
        {"<obj id='a/>" + repeated("<obj id='b'/>", 200), "quote is not closed"},
    };
    for (const auto& slip : slips) {
        const Loaded loaded = loadText(slip.first);
        INFO(slip.first, " gives ", loaded.diagnostics.text());
        CHECK(!loaded.scene);
        CHECK(mentions(loaded.diagnostics.text(), slip.second));
    }
}

TEST_CASE("a message shows the line as it was written, not as it was normalised") {
    CHECK(mentions(loadText("<obj w='-1'></OBJ> <!-- a note -->").diagnostics.text(), "</OBJ> <!-- a note -->"));
}

TEST_CASE("any slip of the pen either leaves good XML or is explained") {
    const std::string good = "<?xml version='1.0'?><!-- a --><scene w=\"9\">\n<obj x='1' nm='a>b'><st/></obj></scene>";
    constexpr std::string_view marks = "<>/='\"!?- \n:a1";
    RandomStream random(1);
    const auto below = [&](std::size_t end) {
        return static_cast<std::size_t>(random.next() * static_cast<double>(end));
    };
    for (int round = 0; round < 2000; ++round) {
        std::string text = good;
        for (int slip = 0; slip <= round % 2; ++slip)
            text.replace(below(text.size()), below(2), below(2), marks[below(marks.size())]);
        const Loaded loaded = loadText(text);
        INFO(text, " gives ", loaded.diagnostics.text());
        CHECK(!mentions(loaded.diagnostics.text(), "malformed"));
        CHECK(!(loaded.scene && load::explainFailure(text)));
    }
}
