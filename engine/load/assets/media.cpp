#include "engine/load/assets/media.hpp"

#include "engine/base/limits.hpp"
#include "engine/load/assets/typeface.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include FT_ADVANCES_H

namespace sp::load {
namespace {

const stbi_uc* dataOf(const std::string& bytes) {
    return reinterpret_cast<const stbi_uc*>(bytes.data());
}

/// stb_image calls a PNG damaged if it is too large to decode, so its size is read from the header directly.
bool readPngSize(const files::File& file, std::size_t& width, std::size_t& height) {
    const std::string bytes = file.read(24);
    if (bytes.size() < 24 || !bytes.starts_with("\x89PNG") || bytes.substr(12, 4) != "IHDR")
        return false;
    for (std::size_t i = 0; i < 4; ++i) {
        width = width << 8U | static_cast<unsigned char>(bytes[16 + i]);
        height = height << 8U | static_cast<unsigned char>(bytes[20 + i]);
    }
    return true;
}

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

std::size_t measureImage(const files::File& file) {
    std::size_t width = 0;
    std::size_t height = 0;
    if (!readPngSize(file, width, height)) {
        const std::string bytes = file.read();
        int columns = 0;
        int rows = 0;
        if (stbi_info_from_memory(dataOf(bytes), static_cast<int>(bytes.size()), &columns, &rows, nullptr) == 0)
            throw files::FileError("it is damaged, or not a picture that can be read; export it again as PNG or JPEG");
        width = static_cast<std::size_t>(std::abs(std::int64_t{columns}));
        height = static_cast<std::size_t>(std::abs(std::int64_t{rows}));
    }
    if (width > limits::imageSide || height > limits::imageSide)
        throw files::LimitError(
            fmt::format("it is {} x {} pixels, past the limit of {} a side", width, height, limits::imageSide));
    return width * height * sizeof(Color);
}

Image readImage(const files::File& file) {
    const std::string bytes = file.read();
    int columns = 0;
    int rows = 0;
    const std::shared_ptr<stbi_uc> pixels(
        stbi_load_from_memory(dataOf(bytes), static_cast<int>(bytes.size()), &columns, &rows, nullptr, STBI_rgb_alpha),
        stbi_image_free);
    if (!pixels || columns <= 0 || rows <= 0)
        throw files::FileError("the picture is damaged; export it again");
    return {static_cast<Index>(columns), static_cast<Index>(rows), std::reinterpret_pointer_cast<const Color>(pixels)};
}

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
