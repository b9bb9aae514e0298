// Reads a font file, and sets and draws a line in it.
#include "engine/files/memory.hpp"
#include "engine/text/layout.hpp"
#include "engine/text/rasteriser.hpp"
#include "tests/fuzz/require.hpp"

using namespace sp;
using namespace sp::test;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const auto memory = std::make_shared<files::Memory>();
    memory->write("fuzzed.ttf", std::string(data, size));
    text::FontDeclaration declaration{.smooth = size % 2 == 0};
    try {
        declaration.face = text::Face::open(files::File("fuzzed.ttf", memory));
    } catch (const files::FileError&) {
        return 0;
    }
    const text::Font font(declaration, declaration);
    const text::StyledText line = text::MarkupReader().read("AV fi 123 e\u0301 [b]لا[i] कि ที่ 😀 a\u00adb");
    text::Layout layout;
    text::layOut(line, {.font = &font, .width = 60}, layout);
    require(std::isfinite(layout.bounds.x + layout.bounds.y) && layout.bounds.x >= 0, "a text has a size");
    text::Rasteriser rasteriser;
    for (const text::PlacedGlyph& glyph : layout.glyphs) {
        const auto part = static_cast<text::GlyphRequest::Part>(glyph.character % 3);
        const text::GlyphBitmap bitmap = rasteriser.draw(*glyph.typeface, {glyph.id, 20 * 64, 64, 16, part});
        require(std::max(bitmap.width, bitmap.height) <= text::Rasteriser::largestSide, "a glyph fits in the atlas");
    }
    return 0;
}
