// Reads markup, and sets the text in the default font.
#include "engine/base/unicode.hpp"
#include "engine/files/bundled.hpp"
#include "engine/text/layout.hpp"
#include "tests/fuzz/require.hpp"

using namespace sp;
using namespace sp::test;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const text::FontDeclaration declaration{.face = text::Face::open(files::defaultFont())};
    static const text::Font font(declaration, declaration);
    const text::StyledText styled = text::MarkupReader().read({data, size});
    const text::Style style{.font = &font, .width = static_cast<double>(size % 200)};
    text::Layout layout;
    text::layOut(styled, style, layout);
    require(layout.bounds == text::measure(styled, style).bounds, "a text measures as it lays out");
    const std::size_t characters = countCharacters(styled.plain);
    for (const text::PlacedGlyph& glyph : layout.glyphs)
        require(glyph.character < characters, "every glyph shows once all the characters do");
    return 0;
}
