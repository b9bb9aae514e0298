#include "engine/scene/font.hpp"

#include <utf8.h>

#include <algorithm>

namespace sp {
namespace {

/// Breaks text into lines. Glyphs are first placed as if every line were flush left.
class Typesetter {
public:
    Typesetter(const TextStyle& style, TextLayout& layout) : style_(style), font_(*style.font), layout_(layout) {}

    /// Sets the first line of `text`, and returns what is left; nothing after the last.
    std::optional<std::string_view> setLine(std::string_view text) {
        struct Break {
            const char* resume;
            std::size_t glyphs;
            double width;
        };
        const std::size_t first = layout_.glyphs.size();
        std::optional<Break> lastBreak;
        double pen = 0;
        double inkEnd = 0;
        Index previous = none;
        for (const char* next = text.begin(); next != text.end();) {
            const Break here{next, layout_.glyphs.size(), inkEnd};
            const char32_t character = utf8::unchecked::next(next);
            if (character == '\n') {
                endLine(first, pen);
                return std::string_view(next, text.end());
            }
            const Font::Glyph glyph = find(character);
            pen += kerning(previous, glyph.id);
            previous = glyph.id;
            const double end = pen + glyph.advance * style_.size;
            if (character == ' ') {
                if (here.glyphs > first)
                    lastBreak = {next, here.glyphs, inkEnd};
            } else if (style_.width && end > *style_.width + 1e-6 && here.glyphs > first) {
                const Break taken = lastBreak.value_or(here); // a word wider than the line is cut
                layout_.glyphs.resize(taken.glyphs);
                endLine(first, taken.width);
                return std::string_view(taken.resume, text.end());
            } else {
                layout_.glyphs.push_back({glyph.id, {pen, layout_.bounds.y + font_.ascent * style_.size}});
                inkEnd = end;
            }
            pen = end;
        }
        endLine(first, pen);
        return std::nullopt;
    }

    [[nodiscard]] double slackShare() const { return static_cast<double>(style_.align) / 2; }

private:
    [[nodiscard]] Font::Glyph find(char32_t character) const {
        const auto found = font_.glyphs.find(character);
        return found == font_.glyphs.end() ? Font::Glyph{} : found->second;
    }

    [[nodiscard]] double kerning(Index left, Index right) const {
        const auto found = font_.kerning.find(Font::pairKey(left, right));
        return found == font_.kerning.end() ? 0 : found->second * style_.size;
    }

    /// Aligns the line on x = 0; the box's width is known only when all lines are set.
    void endLine(std::size_t first, double width) {
        for (TextLayout::Placed& glyph : std::span(layout_.glyphs).subspan(first))
            glyph.at.x -= width * slackShare();
        layout_.bounds = {std::max(layout_.bounds.x, width), layout_.bounds.y + font_.lineHeight * style_.size};
    }

    const TextStyle& style_;
    const Font& font_;
    TextLayout& layout_;
};

} // namespace

void layOut(std::string_view text, const TextStyle& style, TextLayout& layout) {
    layout.glyphs.clear();
    layout.bounds = {};
    Typesetter typesetter(style, layout);
    for (std::optional<std::string_view> rest = text; rest;)
        rest = typesetter.setLine(*rest);
    const double shift = style.width.value_or(layout.bounds.x) * typesetter.slackShare();
    for (TextLayout::Placed& glyph : layout.glyphs)
        glyph.at.x += shift;
}

} // namespace sp
