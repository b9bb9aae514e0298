#include "engine/text/face.hpp"

#include "engine/files/made_once.hpp"
#include "engine/files/other_formats.hpp"
#include "engine/text/freetype.hpp"
#include "engine/text/harfbuzz.hpp"

#include FT_TRUETYPE_TABLES_H
#include <hb-ot.h>

#include <atomic>
#include <cmath>

namespace sp::text {
namespace {

constexpr char32_t lastCodePoint = 0x10ffff;

/// A WOFF or WOFF2 file as the plain font that it packs, which is all that HarfBuzz reads. Other files are unchanged.
std::string unpacked(std::string bytes) {
    if (!bytes.starts_with("wOF"))
        return bytes;
    const FreeTypeFace packed(bytes);
    FT_ULong size = 0;
    if (packed.get() == nullptr || FT_Load_Sfnt_Table(packed.get(), 0, 0, nullptr, &size) != 0)
        return {};
    files::requireWithinLimit(size);
    std::string plain(size, '\0');
    FT_Load_Sfnt_Table(packed.get(), 0, 0, reinterpret_cast<FT_Byte*>(plain.data()), &size);
    return plain;
}

/// FreeType draws neither COLR version 1 nor SVG, and emoji fonts of those kinds have nothing else in their glyphs.
bool drawsEmoji(FT_Face face, hb_face_t* tables) {
    if (FT_HAS_FIXED_SIZES(face) || hb_ot_color_has_layers(tables))
        return true;
    return FT_Load_Char(face, U'\U0001F600', FT_LOAD_NO_SCALE) == 0 && face->glyph->outline.n_points > 0;
}

std::uint32_t nextSerial() {
    static std::atomic<std::uint32_t> serials;
    return ++serials;
}

} // namespace

std::shared_ptr<const Face> Face::open(const files::File& file) {
    return files::madeOnce(file, [](const files::File& font) { return std::make_shared<const Face>(font); });
}

Face::Face(const files::File& file) : file_(file), serial_(nextSerial()), bytes_(unpacked(file.read())) {
    const FreeTypeFace opened(bytes_);
    FT_Face face = opened.get();
    if (face == nullptr || !FT_IS_SFNT(face) || !(FT_IS_SCALABLE(face) || FT_HAS_FIXED_SIZES(face))) {
        const files::OtherFormat* const other = files::recognise(bytes_);
        throw files::FileError(other != nullptr
                                   ? other->refusal("use a TrueType or OpenType font")
                                   : "the font is damaged, or is not a TrueType or OpenType font; get a fresh copy");
    }

    const auto size = static_cast<unsigned>(bytes_.size());
    const auto blob =
        own(hb_blob_create(bytes_.data(), size, HB_MEMORY_MODE_READONLY, nullptr, nullptr), hb_blob_destroy);
    const auto tables = own(hb_face_create(blob.get(), 0), hb_face_destroy);
    shaper_ = own(hb_font_create(tables.get()), hb_font_destroy);
    hb_font_make_immutable(shaper_.get());
    findCoverage();
    if (isEmoji() && !drawsEmoji(face, tables.get()))
        throw files::FileError(
            "its emoji are COLRv1 or SVG, which is not supported; use the font's CBDT, sbix or COLRv0 version");

    const double em = hb_face_get_upem(tables.get());
    unit_ = 1 / em;
    if (FT_IS_SCALABLE(face)) {
        ascent_ = face->ascender / em;
        lineHeight_ = std::abs(face->height) / em;
    } else { // FreeType gives no measurements for a font that has only bitmaps
        hb_font_extents_t extents{};
        hb_font_get_h_extents(shaper_.get(), &extents);
        ascent_ = extents.ascender / em;
        lineHeight_ = std::abs(extents.ascender - extents.descender + extents.line_gap) / em;
    }
}

void Face::findCoverage() {
    const auto codePoints = own(hb_set_create(), hb_set_destroy);
    hb_face_collect_unicodes(hb_font_get_face(shaper_.get()), codePoints.get());
    coverage_.resize(lastCodePoint + 1);
    for (hb_codepoint_t point = HB_SET_VALUE_INVALID; hb_set_next(codePoints.get(), &point) && point <= lastCodePoint;)
        coverage_[point] = true;
    // A symbol font keeps its glyphs at U+F000 and on, and HarfBuzz finds them there.
    for (hb_codepoint_t point = 0, glyph = 0; point <= 0xff; ++point)
        coverage_[point] = hb_font_get_nominal_glyph(shaper_.get(), point, &glyph) != 0;
    // It also makes the other widths of space from the plain one.
    for (const char32_t space :
         U"\u00a0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000")
        coverage_[space] = has(space) || has(U' ');
}

} // namespace sp::text
