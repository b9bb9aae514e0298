#pragma once

#include "engine/base/index.hpp"
#include "engine/text/styled_text.hpp"

#include <hb.h>

#include <string>
#include <vector>

namespace sp::text {

/// The text up to a forced line break, with the script and the typeface of each code point.
struct Paragraph {
    struct Traits {
        const Typeface* typeface;
        /// Null where there is no markup.
        const Span* span;
        hb_script_t script;
        /// Which character of the whole text it belongs to.
        Index character;
    };

    std::u32string codePoints;
    std::vector<Traits> traits;

    [[nodiscard]] Index size() const { return nextIndex(codePoints); }
    [[nodiscard]] bool startsCharacter(Index at) const {
        return at == 0 || traits[at].character != traits[at - 1].character;
    }
};

/// Cuts a text into paragraphs. There is always one more than there are line breaks.
class ParagraphReader {
public:
    ParagraphReader(const StyledText& text, const Font& font);

    /// Returns false after the last. It uses the paragraph's memory again.
    bool read(Paragraph& paragraph);

    [[nodiscard]] Index charactersRead() const { return characters_; }

private:
    void takeCodePoints(Paragraph& paragraph);
    void chooseTypefaces(Paragraph& paragraph) const;

    const StyledText& text_;
    const Font& font_;
    std::size_t offset_ = 0;
    std::size_t spansBegun_ = 0;
    Index characters_ = 0;
    bool isDone_ = false;
};

} // namespace sp::text
