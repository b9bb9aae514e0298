#include "engine/text/shaper.hpp"

#include "engine/text/harfbuzz.hpp"

#include <hb-aat.h>
#include <hb-ot.h>

#include <algorithm>
#include <array>

namespace sp::text {
namespace {

/// Only HarfBuzz's own shaper, which every build of it has.
constexpr std::array<const char*, 2> shapers = {"ot", nullptr};

hb_segment_properties_t propertiesOf(const Run& run) {
    // The language is left unset, or the machine's would choose the glyphs.
    return {run.isRightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR, run.script, HB_LANGUAGE_INVALID, nullptr, nullptr};
}

/// The run with the neighbours that decide how its ends are joined, as when one letter of an Arabic word is bold.
Range withContext(std::u32string_view paragraph, Range run) {
    constexpr char32_t firstJoining = 0x600;
    constexpr Index reach = 5; // HarfBuzz looks no further
    Index first = run.first;
    Index end = run.end();
    while (first > 0 && run.first - first < reach && paragraph[first - 1] >= firstJoining)
        --first;
    while (end < paragraph.size() && end - run.end() < reach && paragraph[end] >= firstJoining)
        ++end;
    return {first, end - first};
}

bool isDigit(char32_t point) {
    return point >= U'0' && point <= U'9';
}

/// A digit that no accent or variation selector follows.
bool isBareDigit(std::u32string_view paragraph, Index at) {
    constexpr char32_t firstAccent = 0x300;
    return isDigit(paragraph[at]) && (at + 1 == paragraph.size() || paragraph[at + 1] < firstAccent);
}

/// Whether the font does nothing with digits but kern them with their neighbours. Then no rule of it reaches across
/// one.
bool onlyKernsDigits(const Run& run) {
    hb_face_t* const face = hb_font_get_face(run.face->shaper());
    if (hb_aat_layout_has_substitution(face) || hb_aat_layout_has_positioning(face))
        return false;
    // These apply only beside a fraction slash, and a run that has one is never cut.
    const std::array<hb_feature_t, 3> noFractions = {{{HB_TAG('f', 'r', 'a', 'c'), 0, 0, HB_FEATURE_GLOBAL_END},
                                                      {HB_TAG('n', 'u', 'm', 'r'), 0, 0, HB_FEATURE_GLOBAL_END},
                                                      {HB_TAG('d', 'n', 'o', 'm'), 0, 0, HB_FEATURE_GLOBAL_END}}};
    const hb_segment_properties_t properties = propertiesOf(run);
    const auto plan =
        own(hb_shape_plan_create(face, &properties, noFractions.data(), noFractions.size(), shapers.data()),
            hb_shape_plan_destroy);
    const auto hasGlyph = [&](const hb_set_t* glyphs, char32_t point) {
        hb_codepoint_t glyph = 0;
        return hb_font_get_nominal_glyph(run.face->shaper(), point, &glyph) && hb_set_has(glyphs, glyph);
    };
    for (const hb_tag_t table : {HB_OT_TAG_GSUB, HB_OT_TAG_GPOS}) {
        const auto lookups = own(hb_set_create(), hb_set_destroy);
        hb_ot_shape_plan_collect_lookups(plan.get(), table, lookups.get());
        for (hb_codepoint_t lookup = HB_SET_VALUE_INVALID; hb_set_next(lookups.get(), &lookup);) {
            const auto involved = own(hb_set_create(), hb_set_destroy);
            hb_set_t* const replaced = table == HB_OT_TAG_GSUB ? involved.get() : nullptr;
            hb_ot_layout_lookup_collect_glyphs(face, table, lookup, involved.get(), replaced, involved.get(), nullptr);
            // Unicode's slashed zero is a 0 and U+FE00, which is no bare digit.
            if (hb_set_get_population(involved.get()) == 2 && hasGlyph(involved.get(), U'\ufe00'))
                continue;
            for (char32_t digit = U'0'; digit <= U'9'; ++digit) {
                if (hasGlyph(involved.get(), digit))
                    return false;
            }
        }
    }
    return true;
}

void append(std::span<const ShapedGlyph> piece, Index start, std::vector<ShapedGlyph>& glyphs) {
    for (const ShapedGlyph& glyph : piece)
        glyphs.emplace_back(glyph).codePoint += start;
}

} // namespace

void Shaper::shape(std::u32string_view paragraph, const Run& run, std::vector<ShapedGlyph>& glyphs) {
    const std::size_t before = glyphs.size();
    if (!shapeByPieces(paragraph, run, glyphs)) {
        glyphs.resize(before);
        append(recall(paragraph, run), run.codePoints.first, glyphs);
    }
}

/// "Lap 12 of" is "Lap 1", "12" and "2 of". Each digit is in two pieces, and takes its kerning from both.
bool Shaper::shapeByPieces(std::u32string_view paragraph, const Run& run, std::vector<ShapedGlyph>& glyphs) {
    constexpr char32_t fractionSlash = 0x2044;
    const std::u32string_view text = paragraph.substr(run.codePoints.first, run.codePoints.count);
    if (run.isRightToLeft || text.find(fractionSlash) != std::u32string_view::npos)
        return false;
    const Digits* digits = nullptr;
    Run piece = run;
    for (const Index at : run.codePoints) {
        const Index start = piece.codePoints.first;
        const bool isLast = at + 1 == run.codePoints.end();
        if (!isLast && (at == start || !isBareDigit(paragraph, at)))
            continue;
        piece.codePoints.count = at + 1 - start;
        if (digits == nullptr) {
            if (isLast || (digits = digitsOf(run)) == nullptr)
                return false;
            append(recall(paragraph, piece), start, glyphs);
        } else {
            const std::size_t digit = paragraph[start] - U'0';
            const bool isPair = at == start + 1 && isDigit(paragraph[at]);
            const Piece next = isPair ? digits->pairs[10 * digit + paragraph[at] - U'0'] : recall(paragraph, piece);
            const ShapedGlyph& alone = digits->alone[digit];
            if (next.empty() || next[0].id != alone.id || glyphs.empty() || glyphs.back().id != alone.id)
                return false; // a script that reorders has moved the digit
            glyphs.back().advance += next[0].advance - alone.advance;
            glyphs.back().dx += next[0].dx - alone.dx;
            glyphs.back().dy += next[0].dy - alone.dy;
            append(next.subspan(1), start, glyphs);
        }
        piece.codePoints.first = at;
    }
    return true;
}

const Shaper::Digits* Shaper::digitsOf(const Run& run) {
    constexpr std::size_t mostKept = 256; // each saving of a font file makes another face
    if (digits_.size() > mostKept)
        digits_.clear();
    const auto [entry, isNew] = digits_.try_emplace({run.face->serial(), run.script});
    if (!isNew || !onlyKernsDigits(run))
        return entry->second ? &*entry->second : nullptr;
    const auto shapesInto = [&](std::u32string_view text, ShapedGlyph* glyphs) {
        const Piece piece = shapeAfresh(text, {run.face, run.script, false, {0, nextIndex(text)}});
        std::copy_n(piece.begin(), std::min(piece.size(), text.size()), glyphs);
        return piece.size() == text.size();
    };
    Digits digits{};
    for (char32_t number = 0; number < 100; ++number) {
        const std::array<char32_t, 2> pair = {U'0' + number / 10, U'0' + number % 10};
        if (!shapesInto({pair.data(), 2}, digits.pairs[number].data()) ||
            (number < 10 && !shapesInto({&pair[1], 1}, &digits.alone[number])))
            return nullptr;
    }
    return &entry->second.emplace(digits);
}

Shaper::Piece Shaper::recall(std::u32string_view paragraph, const Run& run) {
    const Range context = withContext(paragraph, run.codePoints);
    const Index lead = run.codePoints.first - context.first;
    key_.assign(
        {run.face->serial(), run.script, run.codePoints.count << 4U | lead << 1U | (run.isRightToLeft ? 1U : 0U)});
    key_ += paragraph.substr(context.first, context.count);
    return pieces_.recall(key_, [&] { return shapeAfresh(paragraph, run); });
}

Shaper::Piece Shaper::shapeAfresh(std::u32string_view paragraph, const Run& run) {
    const Range context = withContext(paragraph, run.codePoints);
    const Index lead = run.codePoints.first - context.first;
    const hb_segment_properties_t properties = propertiesOf(run);
    hb_buffer_t* const buffer = buffer_.get();
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf32(buffer, reinterpret_cast<const std::uint32_t*>(&paragraph[context.first]),
                        static_cast<int>(context.count), lead, static_cast<int>(run.codePoints.count));
    hb_buffer_set_segment_properties(buffer, &properties);
    hb_shape_full(run.face->shaper(), buffer, nullptr, 0, shapers.data());

    unsigned count = 0;
    const hb_glyph_info_t* const infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t* const positions = hb_buffer_get_glyph_positions(buffer, &count);
    fresh_.clear();
    for (unsigned i = 0; i < count; ++i) {
        const hb_glyph_position_t& at = positions[i];
        fresh_.push_back({infos[i].codepoint, infos[i].cluster - lead, at.x_advance, at.x_offset, at.y_offset});
    }
    return fresh_;
}

} // namespace sp::text
