#pragma once

#include "engine/math/color.hpp"
#include "engine/text/font.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sp::text {

/// How the text looks from one byte on, until the next span.
struct Span {
    std::uint32_t start = 0;
    Emphasis emphasis;
    /// Without one, it has the object's colour.
    std::optional<Color> color;

    bool operator==(const Span&) const = default;
};

/// Text with its markup taken out, and kept beside it.
struct StyledText {
    std::string plain;
    /// In order. The text before the first has no emphasis and no colour.
    std::vector<Span> spans{};

    void clear();
    /// Adds it to a longer text, whose spans may not be wanted. Up to its first span it looks as that text's end does.
    void appendTo(std::string& longer, std::vector<Span>* longerSpans) const;

    bool operator==(const StyledText&) const = default;
};

/// Reads the markup of one text, piece by piece, as values may stand between the pieces. A tag may close in a later
/// piece. A bracket that starts no tag, or a tag that closes nothing, is shown as written.
class MarkupReader {
public:
    StyledText read(std::string_view markup);

    /// The first thing in brackets that meant nothing, so that the author can be told. Empty if there was none.
    [[nodiscard]] const std::string& mistake() const { return mistake_; }

private:
    /// `tag` is without its brackets. Returns whether it means anything.
    bool apply(std::string_view tag);

    // The tags that are open.
    int bolds_ = 0;
    int italics_ = 0;
    std::vector<Color> colors_;
    std::string mistake_;
};

} // namespace sp::text
