#include "engine/load/assets/media.hpp"

#include "engine/base/limits.hpp"
#include "engine/load/assets/typeface.hpp"

#include <fmt/core.h>
#include FT_ADVANCES_H

namespace sp::load {
namespace {

void measureKerning(FT_Face face, Font& font) {
    // Pairs are many, and only the alphabets up to Cyrillic have any worth the search.
    constexpr char32_t lastKerned = 0x52f;
    std::vector<Index> kerned;
    for (const auto& [character, glyph] : font.glyphs) {
        if (character <= lastKerned && FT_HAS_KERNING(face))
            kerned.push_back(glyph.id);
    }
    for (const Index left : kerned) {
        for (const Index right : kerned) {
            FT_Vector gap{};
            if (FT_Get_Kerning(face, left, right, FT_KERNING_UNSCALED, &gap) == 0 && gap.x != 0)
                font.kerning[Font::pairKey(left, right)] = static_cast<double>(gap.x) / face->units_per_EM;
        }
    }
}

} // namespace

std::shared_ptr<const Font> readFont(const files::File& file, const std::set<char32_t>& characters) {
    auto font = std::make_shared<Font>();
    font->bytes = file.read();
    const Typeface typeface(font->bytes);
    FT_Face face = typeface.get();
    if (face == nullptr || !FT_IS_SCALABLE(face) || face->units_per_EM == 0)
        throw files::FileError("the font is damaged, or is not a TrueType or OpenType font; get a fresh copy");
    const double em = face->units_per_EM;
    font->ascent = face->ascender / em;
    font->lineHeight = std::abs(face->height) / em;
    for (const char32_t character : characters) {
        const FT_UInt glyph = FT_Get_Char_Index(face, character);
        FT_Fixed advance = 0;
        FT_Get_Advance(face, glyph, FT_LOAD_NO_SCALE, &advance);
        font->glyphs[character] = {glyph, static_cast<double>(advance) / em};
    }
    measureKerning(face, *font);
    return font;
}

} // namespace sp::load
