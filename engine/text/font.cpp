#include "engine/text/font.hpp"

#include <utf8proc.h>

#include <algorithm>

namespace sp::text {
namespace {

using Declarations = std::vector<const FontDeclaration*>;

const utf8proc_property_t& propertiesOf(char32_t codePoint) {
    return *utf8proc_get_property(static_cast<utf8proc_int32_t>(codePoint));
}

/// Adds a font, and after it each of its fallbacks with all of theirs.
void addWithFallbacks(const FontDeclaration& font, Declarations& order) {
    if (std::ranges::count(order, &font) > 0)
        return;
    if (order.size() > limits::fallbackFonts)
        throw files::LimitError("it has more fallbacks than the limit of " + std::to_string(limits::fallbackFonts));
    order.push_back(&font);
    for (const FontDeclaration* const fallback : font.fallbacks)
        addWithFallbacks(*fallback, order);
}

void addTypeface(const FontDeclaration* font, Emphasis imitated, std::vector<Typeface>& chain) {
    if (font != nullptr)
        chain.push_back({font->face, font->smooth, font->face->isEmoji() ? Emphasis{} : imitated});
}

/// The font's own faces for an emphasis, the truest first. The plain one comes last, as it may have more characters.
void addFamily(const FontDeclaration& font, Emphasis wanted, std::vector<Typeface>& chain) {
    if (wanted.bold && wanted.italic) {
        addTypeface(font.bold != nullptr ? font.bold->italic : nullptr, {}, chain);
        addTypeface(font.italic != nullptr ? font.italic->bold : nullptr, {}, chain);
    }
    if (wanted.bold)
        addTypeface(font.bold, {.italic = wanted.italic}, chain);
    if (wanted.italic)
        addTypeface(font.italic, {.bold = wanted.bold}, chain);
    addTypeface(&font, wanted, chain);
}

/// Unicode's rule, which U+FE0F and U+FE0E overrule: the pictographs that are two columns wide, flags and keycaps.
bool isShownAsEmoji(std::u32string_view character) {
    if (character.size() > 1 && character[1] == U'\ufe0e')
        return false;
    const utf8proc_property_t& first = propertiesOf(character[0]);
    if (first.boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC)
        return first.charwidth == 2 || character.size() > 1;
    return first.boundclass == UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR || character.back() == U'\u20e3' ||
           character.back() == U'\ufe0f';
}

bool hasAll(const Face& face, std::u32string_view character) {
    return std::ranges::all_of(character, [&](char32_t point) { return face.has(point) || isInvisible(point); });
}

/// Whether the face has the one code point that a letter and its accents can also be written as.
bool hasComposed(const Face& face, std::u32string_view character) {
    std::array<utf8proc_int32_t, 8> points{};
    if (character.size() < 2 || character.size() > points.size())
        return false;
    std::ranges::copy(character, points.begin());
    return utf8proc_normalize_utf32(points.data(), std::ssize(character), UTF8PROC_COMPOSE) == 1 &&
           face.has(static_cast<char32_t>(points[0]));
}

} // namespace

Font::Font(const FontDeclaration& first, const FontDeclaration& lastResort) {
    for (const Emphasis emphasis : {Emphasis{}, {true, false}, {false, true}, {true, true}}) {
        Declarations order;
        addWithFallbacks(first, order);
        // A bold or an italic may name fallbacks that its plain font does not.
        for (const FontDeclaration* const variant :
             {emphasis.bold ? first.bold : nullptr, emphasis.italic ? first.italic : nullptr}) {
            for (const FontDeclaration* const fallback : variant != nullptr ? variant->fallbacks : Declarations())
                addWithFallbacks(*fallback, order);
        }
        order.push_back(&lastResort);
        Chain& chain = chains_[indexOf(emphasis)];
        for (const FontDeclaration* const font : order)
            addFamily(*font, emphasis, chain.typefaces);
        for (char32_t point = 0; point < chain.forAscii.size(); ++point)
            chain.forAscii[point] = search(chain.typefaces, {&point, 1});
    }
}

std::uint16_t Font::search(std::span<const Typeface> typefaces, std::u32string_view character) {
    const auto firstThat = [&](auto test) {
        const auto found =
            std::ranges::find_if(typefaces, [&](const Typeface& typeface) { return test(*typeface.face); });
        return static_cast<std::size_t>(found - typefaces.begin());
    };
    std::size_t found = typefaces.size();
    if (isShownAsEmoji(character))
        found = firstThat([&](const Face& face) { return face.isEmoji() && hasAll(face, character); });
    if (found == typefaces.size())
        found = firstThat([&](const Face& face) {
            return !face.isEmoji() && (hasAll(face, character) || hasComposed(face, character));
        });
    if (found == typefaces.size())
        found = firstThat([&](const Face& face) { return face.has(character[0]); });
    // Failing all, it is the last resort's box, as some fonts draw nothing for a character that they lack.
    return static_cast<std::uint16_t>(std::min(found, typefaces.size() - 1));
}

bool Font::has(char32_t codePoint) const {
    const auto hasIt = [&](const Typeface& typeface) { return typeface.face->has(codePoint); };
    return std::ranges::any_of(chains_.back().typefaces, hasIt) || isInvisible(codePoint);
}

bool isInvisible(char32_t codePoint) {
    const utf8proc_property_t& properties = propertiesOf(codePoint);
    return properties.ignorable != 0 || properties.category == UTF8PROC_CATEGORY_CC ||
           properties.category == UTF8PROC_CATEGORY_ZL || properties.category == UTF8PROC_CATEGORY_ZP;
}

} // namespace sp::text
