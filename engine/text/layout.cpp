#include "engine/text/layout.hpp"

#include "engine/text/paragraph.hpp"
#include "engine/text/shaper.hpp"
#include "engine/text/unicode_rules.hpp"

#include <algorithm>
#include <mutex>

namespace sp::text {
namespace {

constexpr char32_t softHyphen = 0xad;
/// A line that is too wide by only a rounding error still fits.
constexpr double tolerance = 1e-6;

/// At the end of a wrapped line these take no room.
bool isSpace(char32_t point) {
    return point == U' ' || point == U'\u3000';
}

/// In ems.
double advanceOf(const ShapedGlyph& glyph, const Typeface& typeface) {
    const bool isWidened = typeface.imitated.bold && glyph.advance != 0;
    return glyph.advance * typeface.face->unit() + (isWidened ? Typeface::boldness : 0);
}

/// Sets one text at a time. Each thread has one, whose memory serves for text after text.
class Typesetter {
public:
    /// `placed` may be null.
    Measures set(const StyledText& text, const Style& style, std::vector<PlacedGlyph>* placed) {
        style_ = style;
        placed_ = placed;
        widest_ = 0;
        lines_ = 0;
        ParagraphReader reader(text, *style.font);
        while (reader.read(paragraph_)) {
            levels_ = rules_.levels(paragraph_.codePoints);
            const double width = shapeLine({0, paragraph_.size()});
            if (style.width && width > *style.width + tolerance)
                wrap(*style.width);
            else
                endLine(width);
        }
        if (placed != nullptr) {
            const auto shift = static_cast<float>(style.width.value_or(widest_) * shareOfSlack());
            for (PlacedGlyph& glyph : *placed)
                glyph.x += shift;
        }
        const double height = (lines_ - 1) * lineDistance() + style.font->firstFace().lineHeight() * style.size;
        return {{widest_, height}, reader.charactersRead()};
    }

private:
    struct ShapedRun {
        const Typeface* typeface;
        int level;
        Range glyphs;
    };

    [[nodiscard]] int levelAt(Index at) const { return levels_.empty() ? 0 : levels_[at]; }
    [[nodiscard]] double shareOfSlack() const { return static_cast<double>(style_.align) / 2; }
    [[nodiscard]] double lineDistance() const {
        return style_.lineHeight.value_or(style_.font->firstFace().lineHeight()) * style_.size;
    }

    /// Fills runs_ and glyphs_, and returns their width.
    double shapeLine(Range line) {
        runs_.clear();
        glyphs_.clear();
        double width = 0; // in ems
        for (Index start = line.first, end = 0; start < line.end(); start = end) {
            const Paragraph::Traits& traits = paragraph_.traits[start];
            const int level = levelAt(start);
            for (end = start + 1; end < line.end() && paragraph_.traits[end].typeface == traits.typeface &&
                                  paragraph_.traits[end].script == traits.script && levelAt(end) == level;)
                ++end;
            const Index first = nextIndex(glyphs_);
            const Run run{traits.typeface->face.get(), traits.script, level % 2 == 1, {start, end - start}};
            shaper_.shape(paragraph_.codePoints, run, glyphs_);
            runs_.push_back({traits.typeface, level, {first, nextIndex(glyphs_) - first}});
            for (const ShapedGlyph& glyph : runs_.back().glyphs.of(glyphs_))
                width += advanceOf(glyph, *traits.typeface);
        }
        return std::max(width, 0.0) * style_.size;
    }

    /// The paragraph has been shaped as one line, which says how wide each of its code points is. Each line is then
    /// shaped again by itself, as kerning and ligatures do not reach across a break.
    void wrap(double width) {
        const Index size = paragraph_.size();
        advances_.assign(size, 0);
        for (const ShapedRun& run : runs_) {
            for (const ShapedGlyph& glyph : run.glyphs.of(glyphs_))
                advances_[glyph.codePoint] += advanceOf(glyph, *run.typeface) * style_.size;
        }
        breaks_ = rules_.breaks(paragraph_.codePoints);

        for (Index start = 0, next = 0; start < size; start = next) {
            next = findNextLine(start, width);
            Index end = next;
            while (next < size && end > start && isSpace(paragraph_.codePoints[end - 1]))
                --end;
            if (next < size && paragraph_.codePoints[next - 1] == softHyphen) {
                paragraph_.codePoints[next - 1] = U'-';
                paragraph_.traits[next - 1].typeface = &hyphenAt(next - 1);
            }
            endLine(shapeLine({start, end - start}));
        }
    }

    /// Where the line after the one that begins at `start` begins.
    Index findNextLine(Index start, double width) {
        Index lastBreak = start;
        Index lastCharacter = start;
        bool hasInk = false;
        double pen = 0;
        for (Index at = start; at < paragraph_.size(); ++at) {
            if (hasInk && paragraph_.startsCharacter(at)) {
                lastCharacter = at;
                const bool isHyphenated = paragraph_.codePoints[at - 1] == softHyphen;
                if (breaks_[at - 1] != 0 && (!isHyphenated || pen + hyphenWidth(at - 1) <= width + tolerance))
                    lastBreak = at;
            }
            pen += advances_[at];
            if (isSpace(paragraph_.codePoints[at]))
                continue;
            if (pen > width + tolerance && advances_[at] > 0 && lastCharacter > start)
                return lastBreak > start ? lastBreak : lastCharacter; // a word wider than the line is cut
            hasInk = true;
        }
        return paragraph_.size();
    }

    [[nodiscard]] const Typeface& hyphenAt(Index at) const {
        const Span* const span = paragraph_.traits[at].span;
        return style_.font->choose(U"-", span != nullptr ? span->emphasis : Emphasis{});
    }

    double hyphenWidth(Index at) {
        const Typeface& typeface = hyphenAt(at);
        glyphs_.clear();
        shaper_.shape(U"-", {.face = typeface.face.get(), .codePoints = {0, 1}}, glyphs_);
        return glyphs_.empty() ? 0 : advanceOf(glyphs_[0], typeface) * style_.size;
    }

    /// Takes the line that was shaped last. It is aligned on x = 0, as the box's width is known only at the end.
    void endLine(double width) {
        const double baseline = lines_++ * lineDistance() + style_.font->firstFace().ascent() * style_.size;
        widest_ = std::max(widest_, width);
        if (placed_ == nullptr)
            return;
        orderRuns();
        double pen = -width * shareOfSlack();
        for (const ShapedRun& run : runs_) {
            const double unit = run.typeface->face->unit() * style_.size;
            for (const ShapedGlyph& glyph : run.glyphs.of(glyphs_)) {
                const Paragraph::Traits& traits = paragraph_.traits[glyph.codePoint];
                if (paragraph_.codePoints[glyph.codePoint] != U' ' || glyph.advance == 0) // or it is a bare space
                    placed_->push_back({run.typeface, glyph.id, traits.character,
                                        static_cast<float>(pen + glyph.dx * unit),
                                        static_cast<float>(baseline - glyph.dy * unit),
                                        traits.span != nullptr ? traits.span->color : std::nullopt});
                pen += advanceOf(glyph, *run.typeface) * style_.size;
            }
        }
    }

    /// Unicode's rule: from the deepest level out, reverse each stretch of runs that are at least that deep.
    void orderRuns() {
        int deepest = 0;
        for (const ShapedRun& run : runs_)
            deepest = std::max(deepest, run.level);
        for (int level = deepest; level > 0; --level) {
            const auto isDeep = [level](const ShapedRun& run) { return run.level >= level; };
            for (auto end = runs_.begin(); end != runs_.end();) {
                const auto start = std::find_if(end, runs_.end(), isDeep);
                end = std::find_if_not(start, runs_.end(), isDeep);
                std::reverse(start, end);
            }
        }
    }

    Style style_;
    std::vector<PlacedGlyph>* placed_ = nullptr;
    double widest_ = 0;
    Index lines_ = 0;

    UnicodeRules rules_;
    Shaper shaper_;
    Paragraph paragraph_;
    std::vector<ShapedRun> runs_;
    std::vector<ShapedGlyph> glyphs_;
    // For each of the paragraph's code points.
    std::span<const signed char> levels_;
    std::span<const char> breaks_;
    std::vector<double> advances_;
};

Measures typeset(const StyledText& text, const Style& style, std::vector<PlacedGlyph>* placed) {
    SP_ASSERT(style.font != nullptr);
    // One is kept, for its memory. It is not thread_local, as MinGW frees those before it runs their destructors.
    static Typesetter& kept = *new Typesetter;
    static std::mutex inUse;
    const std::unique_lock lock(inUse, std::try_to_lock);
    if (!lock || text.plain.size() > limits::mebibyte) // the memory that so long a text needs is not kept
        return Typesetter().set(text, style, placed);
    return kept.set(text, style, placed);
}

} // namespace

Measures measure(const StyledText& text, const Style& style) {
    return typeset(text, style, nullptr);
}

void layOut(const StyledText& text, const Style& style, Layout& layout) {
    layout.glyphs.clear();
    layout.bounds = typeset(text, style, &layout.glyphs).bounds;
}

} // namespace sp::text
