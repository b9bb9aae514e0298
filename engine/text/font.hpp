#pragma once

#include "engine/text/face.hpp"

#include <array>
#include <span>
#include <string_view>

namespace sp::text {

struct Emphasis {
    bool bold = false;
    bool italic = false;

    bool operator==(const Emphasis&) const = default;
};

/// A face, and how its glyphs are drawn.
struct Typeface {
    /// How much wider, in ems, a glyph becomes when it is made bold.
    static constexpr double boldness = 1.0 / 24;

    std::shared_ptr<const Face> face;
    bool smooth = true;
    /// What is asked for and the face does not have, so that its glyphs are thickened or slanted instead.
    Emphasis imitated;

    bool operator==(const Typeface&) const = default;
};

/// A font's `res`, with the names in it resolved. They may form cycles.
struct FontDeclaration {
    std::shared_ptr<const Face> face{};
    bool smooth = true;
    std::vector<const FontDeclaration*> fallbacks{};
    const FontDeclaration* bold = nullptr;
    const FontDeclaration* italic = nullptr;
};

/// For each emphasis, the typefaces to try in turn. Its first face sets the baseline and the distance between lines.
class Font {
public:
    /// Throws LimitError if it has too many fallbacks.
    Font(const FontDeclaration& first, const FontDeclaration& lastResort);

    [[nodiscard]] const Face& firstFace() const { return *chains_[0].typefaces.front().face; }
    /// The typeface to set one character in: a letter with its accents, or a whole emoji.
    [[nodiscard]] const Typeface& choose(std::u32string_view character, Emphasis emphasis) const {
        const Chain& chain = chains_[indexOf(emphasis)];
        const bool isAscii = character.size() == 1 && character[0] < chain.forAscii.size();
        return chain.typefaces[isAscii ? chain.forAscii[character[0]] : search(chain.typefaces, character)];
    }
    /// Whether any of its faces has this code point, or it needs none, being invisible.
    [[nodiscard]] bool has(char32_t codePoint) const;

private:
    struct Chain {
        std::vector<Typeface> typefaces;
        /// What search() gives for the commonest characters.
        std::array<std::uint16_t, 0x80> forAscii;
    };

    static std::size_t indexOf(Emphasis emphasis) { return (emphasis.bold ? 1U : 0U) + (emphasis.italic ? 2U : 0U); }
    static std::uint16_t search(std::span<const Typeface> typefaces, std::u32string_view character);

    std::array<Chain, 4> chains_;
};

/// Joiners, direction marks, soft hyphens and control characters: they steer the text, and have no glyph of their own.
bool isInvisible(char32_t codePoint);

} // namespace sp::text
