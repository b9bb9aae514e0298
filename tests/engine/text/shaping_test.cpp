#include "engine/text/shaper.hpp"
#include "tests/engine/text/fonts.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/shell.hpp"

#include <doctest/doctest.h>

#include <random>
#include <sstream>

using namespace sp;
using namespace sp::test;

namespace {

/// What the hb-shape program makes of each line: its glyphs from left to right, as "id@x,y" in the font's units, and
/// then its width.
std::vector<std::string> byHbShape(const std::string& font, const std::vector<std::string>& lines) {
    const Folder folder;
    std::string all;
    for (const std::string& line : lines)
        all += line + '\n';
    folder.write("lines", all);
    const std::string shape =
        "hb-shape --shapers=ot --language=und --no-glyph-names --text-file=lines " + fontFolder + font;
    runInShell(folder / "", shape + " --ned > places && " + shape + " > advances");
    std::istringstream places(files::File(folder / "places").read());
    std::istringstream advances(files::File(folder / "advances").read());
    std::vector<std::string> results;
    for (std::string placed, advanced; std::getline(places, placed) && std::getline(advances, advanced);) {
        long width = 0;
        for (std::size_t plus = 0; (plus = advanced.find('+', plus + 1)) != std::string::npos;)
            width += std::stol(advanced.substr(plus + 1));
        results.push_back(placed + std::to_string(width));
    }
    return results;
}

void checkAgainstHbShape(const std::string& name, const std::vector<std::string>& lines) {
    const text::Font font = fontOf({name});
    const text::Style style{.font = &font, .size = 1 / font.firstFace().unit()};
    const double baseline = font.firstFace().ascent() * style.size;
    const std::vector<std::string> expected = byHbShape(name, lines);
    REQUIRE(expected.size() == lines.size());
    for (std::size_t i = 0; i < lines.size(); ++i) {
        CAPTURE(lines[i]);
        CAPTURE(expected[i]);
        const text::Layout layout = layoutOf(lines[i], style);
        CHECK(expected[i].ends_with("]" + std::to_string(std::lround(layout.bounds.x))));
        std::size_t searched = 0; // the layout leaves spaces out
        for (const text::PlacedGlyph& glyph : layout.glyphs) {
            const long x = std::lround(glyph.x);
            const long y = std::lround(baseline - glyph.y);
            const std::string place = x == 0 && y == 0 ? "" : "@" + std::to_string(x) + "," + std::to_string(y);
            searched = expected[i].find(std::to_string(glyph.id) + place, searched);
            REQUIRE(searched != std::string::npos);
        }
    }
}

} // namespace

TEST_CASE("shaping: widths, glyphs and their places are hb-shape's") {
    const std::vector<std::string> inLatin = {"AVATAR To Wa, office waffle", "Tiếng Việt, e\u0301 q\u0323\u0307",
                                              "Lap 17 of 74, 7.1 A7 T4", "1\u20442 and 10\u204417", "co\u00adoperate"};
    checkAgainstHbShape(dejaVu, inLatin);
    checkAgainstHbShape(latin, inLatin);
    checkAgainstHbShape(arabic, {"السلام عليكم ورحمة الله", "بِسْمِ ٱللَّٰهِ", "لا إله"});
    checkAgainstHbShape(dejaVu, {"مرحبا بالعالم", "שָׁלוֹם עולם"});
    checkAgainstHbShape(hebrew, {"בְּרֵאשִׁית בָּרָא"});
    checkAgainstHbShape(devanagari, {"नमस्ते दुनिया", "क्षत्रिय र्कि हिन्दी श्री", "अंक 125 कि"});
    checkAgainstHbShape(thai, {"สวัสดีครับ น้ำ ที่นี่", "ป่า ปี่ ญู ฐุ"});
}

TEST_CASE("shaping: a run that is cut at its digits comes out as it does whole") {
    const std::u32string alphabet = U"0123456789017471 .,:-/AVTYfix\u00ad\u0301\u00e9\u2044\ufe00";
    std::minstd_rand random(7);
    text::Shaper shaper;
    hb_buffer_t* const buffer = hb_buffer_create();
    // Comfortaa kerns its digits with their neighbours.
    for (const std::string& name : {dejaVu, latin, std::string("comfortaa/Comfortaa-Regular.ttf")}) {
        const std::shared_ptr<const text::Face> face = faceOf(name);
        for (int round = 0; round < 300; ++round) {
            std::u32string run(1 + random() % 12, U' ');
            for (char32_t& point : run)
                point = alphabet[random() % alphabet.size()];
            std::vector<text::ShapedGlyph> found;
            shaper.shape(run, {face.get(), HB_SCRIPT_LATIN, false, {0, nextIndex(run)}}, found);

            hb_buffer_clear_contents(buffer);
            hb_buffer_add_utf32(buffer, reinterpret_cast<const std::uint32_t*>(run.c_str()), -1, 0, -1);
            hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
            hb_buffer_set_script(buffer, HB_SCRIPT_LATIN);
            hb_shape(face->shaper(), buffer, nullptr, 0);
            std::vector<text::ShapedGlyph> expected;
            for (unsigned i = 0; i < hb_buffer_get_length(buffer); ++i) {
                const hb_glyph_info_t& info = hb_buffer_get_glyph_infos(buffer, nullptr)[i];
                const hb_glyph_position_t& at = hb_buffer_get_glyph_positions(buffer, nullptr)[i];
                expected.push_back({info.codepoint, info.cluster, at.x_advance, at.x_offset, at.y_offset});
            }
            CAPTURE(name);
            CAPTURE(round);
            CHECK((found == expected));
        }
    }
    hb_buffer_destroy(buffer);
}

TEST_CASE("shaping: a text is the same after all that was remembered has been forgotten") {
    const text::Font font = fontOf({dejaVu});
    const text::Style style{.font = &font};
    const Vec before = text::measure(marked("AVA 12"), style).bounds;
    for (std::size_t i = 1; i <= 400; ++i) {
        const std::string letters = std::string(i, 'n') + std::string(600, 'o');
        CHECK(text::measure({letters, {}}, style).bounds.x ==
              doctest::Approx((static_cast<double>(i) * 1298 + 600 * 1253) * 24 / 2048));
    }
    CHECK(text::measure(marked("AVA 12"), style).bounds == before);
}

TEST_CASE("shaping: an Arabic word stays joined where one letter is bold or coloured") {
    const text::Font font = fontOf({dejaVu});
    const auto glyphsOf = [&](std::string_view markup) {
        std::vector<Index> ids;
        for (const text::PlacedGlyph& glyph : layoutOf(markup, {.font = &font}).glyphs)
            ids.push_back(glyph.id);
        return ids;
    };
    CHECK(glyphsOf("ع[b]ل[/b]يكم") == glyphsOf("عليكم"));
    CHECK(glyphsOf("ع[color=#f00]ل[/color]يكم") == glyphsOf("عليكم"));
    CHECK(glyphsOf("ع ل يكم") != glyphsOf("عليكم"));
}
