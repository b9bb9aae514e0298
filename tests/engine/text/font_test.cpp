#include "engine/files/memory.hpp"
#include "engine/text/rasteriser.hpp"
#include "tests/engine/text/fonts.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <numeric>

using namespace sp;
using namespace sp::test;
using Part = text::GlyphRequest::Part;

namespace {

text::GlyphBitmap drawn(const text::Font& font, std::string_view markup, text::GlyphRequest request) {
    const text::PlacedGlyph glyph = layoutOf(markup, {.font = &font}).glyphs.at(0);
    request.id = glyph.id;
    return text::Rasteriser().draw(*glyph.typeface, request);
}

Color middleOf(const text::GlyphBitmap& bitmap) {
    return bitmap.pixels.at(std::size_t{bitmap.height} / 2 * bitmap.width + bitmap.width / 2);
}

} // namespace

TEST_CASE("font: each character comes from the first font that has all of it, and emoji from an emoji font") {
    const text::Font font = fontOf({thai, dejaVu, chinese, emoji});
    const auto faceFor = [&](std::u32string_view character) { return font.choose(character, {}).face; };
    CHECK(faceFor(U"ก") == faceOf(thai));
    CHECK(faceFor(U"Ж") == faceOf(dejaVu));
    CHECK(faceFor(U"鍵") == faceOf(chinese));
    for (const char32_t* const colored : {U"😀", U"❤\ufe0f", U"1\ufe0f\u20e3", U"🇩🇪", U"☝🏽", U"⚡", U"🗺"})
        CHECK(faceFor(colored) == faceOf(emoji));
    for (const char32_t* const plain : {U"❤", U"😀\ufe0e", U"©"})
        CHECK(faceFor(plain) == faceOf(dejaVu));
    // An emoji font has digits and a space, but only as parts of emoji.
    CHECK(!fontOf({emoji}).choose(U"1", {}).face->isEmoji());
    CHECK(!fontOf({emoji}).choose(U" ", {}).face->isEmoji());

    CHECK(font.has(U'鍵'));
    CHECK(font.has(U'\u200d'));
    CHECK(!font.has(U'क'));
}

TEST_CASE("font: bold and italic are the named fonts, and are imitated where none is named") {
    const text::FontDeclaration lastResort{.face = faceOf(dejaVu)};
    const text::FontDeclaration fallback{.face = faceOf(chinese)};
    const text::FontDeclaration bold{.face = faceOf(dejaVuBold)};
    text::FontDeclaration plain{.face = faceOf(latin), .bold = &bold};
    plain.fallbacks = {&plain, &fallback};
    const text::Font font(plain, lastResort);
    CHECK(font.choose(U"a", {.bold = true}) == text::Typeface{bold.face, true, {}});
    CHECK(font.choose(U"a", {.italic = true}) == text::Typeface{plain.face, true, {.italic = true}});
    CHECK(font.choose(U"a", {true, true}) == text::Typeface{bold.face, true, {.italic = true}});
    CHECK(font.choose(U"鍵", {.bold = true}) == text::Typeface{fallback.face, true, {.bold = true}});
}

TEST_CASE("font: more fallbacks than the limit are refused") {
    std::vector names(limits::fallbackFonts + 1, dejaVu);
    CHECK_NOTHROW(fontOf(names));
    names.push_back(dejaVu);
    CHECK_THROWS_AS(fontOf(names), files::LimitError);
}

TEST_CASE("font: a file is read once for all who use it, and again when it has been saved") {
    const auto memory = std::make_shared<files::Memory>();
    memory->write("a.ttf", faceOf(thai)->bytes());
    const std::shared_ptr<const text::Face> first = text::Face::open(files::File("a.ttf", memory));
    CHECK(text::Face::open(files::File("./a.ttf", memory)) == first);
    memory->write("a.ttf", faceOf(hebrew)->bytes());
    CHECK(text::Face::open(files::File("a.ttf", memory))->has(U'א'));
    for (const char* const damaged : {"", "wOF2", "a letter"}) {
        memory->write("a.ttf", damaged);
        CHECK_THROWS_AS(text::Face::open(files::File("a.ttf", memory)), files::FileError);
    }
}

TEST_CASE("font: a WOFF file is the font that it packs") {
    const std::string plain = faceOf(thai)->bytes();
    const auto bigEndian = [](std::size_t number) {
        return std::string{static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
                           static_cast<char>(number >> 8U), static_cast<char>(number)};
    };
    const auto numberAt = [&](std::size_t at) {
        return std::accumulate(&plain[at], &plain[at + 4], std::size_t{0},
                               [](std::size_t sum, unsigned char byte) { return sum * 256 + byte; });
    };
    const std::size_t count = numberAt(4) >> 16U;
    std::string directory;
    std::string tables;
    for (std::size_t entry = 12; entry < 12 + 16 * count; entry += 16) { // a tag, a checksum, an offset and a length
        const std::size_t length = numberAt(entry + 12);
        directory += plain.substr(entry, 4) + bigEndian(44 + 20 * count + tables.size()) + bigEndian(length) +
                     bigEndian(length) + plain.substr(entry + 4, 4);
        tables += plain.substr(numberAt(entry + 8), length) + std::string(-length % 4, '\0');
    }
    const auto memory = std::make_shared<files::Memory>();
    memory->write("a.woff", "wOFF" + plain.substr(0, 4) + bigEndian(44 + directory.size() + tables.size()) +
                                bigEndian(count << 16U) + bigEndian(12 + 16 * count + tables.size()) +
                                std::string(24, '\0') + directory + tables);
    const text::FontDeclaration packed{.face = text::Face::open(files::File("a.woff", memory))};
    const text::Font fromPacked(packed, packed);
    const text::Font fromPlain = fontOf({thai});
    CHECK(layoutOf("ที่นี่น้ำ", {.font = &fromPacked}).bounds == layoutOf("ที่นี่น้ำ", {.font = &fromPlain}).bounds);
}

TEST_CASE("glyphs: an outline is the letter grown all round, and a hollow one lacks the letter") {
    const text::Font font = fontOf({dejaVu});
    const text::GlyphBitmap letter = drawn(font, "█", {.size = 40 * 64});
    const text::GlyphBitmap outline =
        drawn(font, "█", {.size = 40 * 64, .outlineWidth = 3 * 64, .part = Part::Outline});
    CHECK(outline.width == letter.width + 6);
    CHECK(outline.top == letter.top - 3);
    CHECK(middleOf(outline).a == 255);
    CHECK(middleOf(drawn(font, "█", {.size = 40 * 64, .outlineWidth = 3 * 64, .part = Part::HollowOutline})).a == 0);
}

TEST_CASE("glyphs: a wide outline fills a letter's loops, and leaves no hole") {
    const text::Font font = fontOf({dejaVu});
    for (const char* const letter : {"e", "8", "a", "W"}) {
        const text::GlyphBitmap outline =
            drawn(font, letter, {.size = 30 * 64, .outlineWidth = 14 * 64, .part = Part::Outline});
        for (Index y = 14; y + 14 < outline.height; ++y) {
            const auto row = std::span(outline.pixels).subspan(std::size_t{y} * outline.width + 14, outline.width - 28);
            CHECK(std::ranges::count(row, 255, &Color::a) == std::ssize(row));
        }
    }
}

TEST_CASE("glyphs: imitated bold is wider, and imitated italic leans") {
    const text::Font font = fontOf({dejaVu});
    const Index plain = drawn(font, "l", {.size = 96 * 64}).width;
    CHECK(drawn(font, "[b]l", {.size = 96 * 64}).width == plain + 4);
    CHECK(drawn(font, "[i]l", {.size = 96 * 64}).width > plain + 12);
}

TEST_CASE("glyphs: a font that is not smooth has no grey") {
    const text::FontDeclaration sharp{.face = faceOf(dejaVu), .smooth = false};
    const text::GlyphBitmap bitmap = drawn(text::Font(sharp, sharp), "S", {.size = 16 * 64});
    const auto count = [&](int alpha) { return std::ranges::count(bitmap.pixels, alpha, &Color::a); };
    CHECK(count(255) > 10);
    CHECK(count(0) + count(255) == std::ssize(bitmap.pixels));
}

TEST_CASE("glyphs: an emoji has its own colours, at the size that is asked for") {
    const text::Font font = fontOf({dejaVu, emoji});
    for (const Index size : {12U, 40U, 300U}) {
        const text::GlyphBitmap bitmap = drawn(font, "🟥", {.size = size * 64});
        CHECK(bitmap.isColored);
        CHECK(middleOf(bitmap).r > 2 * middleOf(bitmap).b);
        CHECK(bitmap.width * bitmap.scale == doctest::Approx(size * 1.25).epsilon(0.07));
    }
}

TEST_CASE("glyphs: one that is too large for a bitmap is drawn smaller and scaled up") {
    const text::GlyphBitmap bitmap =
        drawn(fontOf({dejaVu}), "█", {.size = 400 * 64, .outlineWidth = 900 * 64, .part = Part::Outline});
    CHECK(bitmap.height <= text::Rasteriser::largestSide);
    CHECK(bitmap.height * bitmap.scale == doctest::Approx(400 * 1.19 + 1800).epsilon(0.1));
}
