#include "engine/text/paragraph.hpp"

#include "engine/base/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>

namespace sp::text {
namespace {

/// No code point before this joins its neighbour into one character.
constexpr char32_t firstAccent = 0x300;

bool breaksLine(char32_t point) {
    return (point >= U'\n' && point <= U'\r') || point == 0x85 || point == 0x2028 || point == 0x2029;
}

/// Fonts draw a box for a control character. A tab is a space, and the rest are as invisible as a word joiner.
char32_t withoutControls(char32_t point) {
    if (point == U'\t')
        return U' ';
    return point < U' ' || (point >= 0x7f && point < 0xa0) ? 0x2060 : point;
}

/// Common for the spaces, digits, punctuation and accents that any script may use.
hb_script_t scriptOf(char32_t point) {
    if (point < 0x80)
        return (point | 0x20U) >= U'a' && (point | 0x20U) <= U'z' ? HB_SCRIPT_LATIN : HB_SCRIPT_COMMON;
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), point);
    return script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN ? HB_SCRIPT_COMMON : script;
}

/// What has no script of its own takes the one before it or, at the start, the first.
void spreadScripts(Paragraph& paragraph) {
    const auto hasScript = [](const Paragraph::Traits& traits) { return traits.script != HB_SCRIPT_COMMON; };
    const auto first = std::ranges::find_if(paragraph.traits, hasScript);
    hb_script_t script = first != paragraph.traits.end() ? first->script : HB_SCRIPT_COMMON;
    for (Paragraph::Traits& traits : paragraph.traits)
        script = traits.script = hasScript(traits) ? traits.script : script;
}

} // namespace

ParagraphReader::ParagraphReader(const StyledText& text, const Font& font) : text_(text), font_(font) {}

bool ParagraphReader::read(Paragraph& paragraph) {
    if (isDone_)
        return false;
    takeCodePoints(paragraph);
    chooseTypefaces(paragraph);
    spreadScripts(paragraph);
    return true;
}

void ParagraphReader::takeCodePoints(Paragraph& paragraph) {
    paragraph.codePoints.clear();
    paragraph.traits.clear();
    const std::string& bytes = text_.plain;
    utf8proc_int32_t state = 0;
    for (char32_t previous = 0; offset_ < bytes.size();) {
        while (spansBegun_ < text_.spans.size() && text_.spans[spansBegun_].start <= offset_)
            ++spansBegun_;
        char32_t point = static_cast<unsigned char>(bytes[offset_++]);
        if (point >= 0x80) {
            std::string_view rest = std::string_view(bytes).substr(offset_ - 1);
            point = takeCodePoint(rest);
            offset_ = bytes.size() - rest.size();
        }
        if (breaksLine(point)) {
            offset_ += point == U'\r' && bytes[offset_] == '\n' ? 1U : 0U;
            ++characters_;
            return;
        }
        if (paragraph.codePoints.empty() || std::max(previous, point) < firstAccent) {
            state = 0;
            ++characters_;
        } else if (utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(previous),
                                                    static_cast<utf8proc_int32_t>(point), &state)) {
            ++characters_;
        }
        const Span* const span = spansBegun_ > 0 ? &text_.spans[spansBegun_ - 1] : nullptr;
        paragraph.codePoints.push_back(withoutControls(point));
        paragraph.traits.emplace_back() = {nullptr, span, scriptOf(point), characters_ - 1};
        previous = point;
    }
    isDone_ = true;
}

void ParagraphReader::chooseTypefaces(Paragraph& paragraph) const {
    const Typeface* typeface = nullptr;
    for (Index start = 0, end = 0; start < paragraph.size(); start = end) {
        for (end = start + 1; end < paragraph.size() && !paragraph.startsCharacter(end);)
            ++end;
        const std::u32string_view character(&paragraph.codePoints[start], end - start);
        const Span* const span = paragraph.traits[start].span;
        // An invisible character stays with the one before it, so that it does not cut a word's shaping in two.
        if (typeface == nullptr || character[0] < 0x80 || !isInvisible(character[0]))
            typeface = &font_.choose(character, span != nullptr ? span->emphasis : Emphasis{});
        for (Index at = start; at < end; ++at)
            paragraph.traits[at].typeface = typeface;
    }
}

} // namespace sp::text
