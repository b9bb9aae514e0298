#include "engine/text/unicode_rules.hpp"

#include <fribidi.h>
#include <linebreak.h>

#include <algorithm>
#include <new>

namespace sp::text {

std::span<const signed char> UnicodeRules::levels(std::u32string_view paragraph) {
    const auto turnsText = [](char32_t point) {
        constexpr char32_t firstRightToLeft = 0x590;
        return point >= firstRightToLeft &&
               (fribidi_get_bidi_type(point) & (FRIBIDI_MASK_RTL | FRIBIDI_MASK_ARABIC)) != 0;
    };
    if (std::ranges::none_of(paragraph, turnsText))
        return {};
    return knownLevels_.recall(withDigitsAlike(paragraph), [&] {
        types_.resize(paragraph.size());
        brackets_.resize(paragraph.size());
        levels_.resize(paragraph.size());
        const auto* const text = reinterpret_cast<const FriBidiChar*>(paragraph.data());
        const auto size = static_cast<FriBidiStrIndex>(paragraph.size());
        FriBidiParType direction = FRIBIDI_PAR_ON;
        fribidi_get_bidi_types(text, size, types_.data());
        fribidi_get_bracket_types(text, size, types_.data(), brackets_.data());
        if (fribidi_get_par_embedding_levels_ex(types_.data(), brackets_.data(), size, &direction, levels_.data()) == 0)
            throw std::bad_alloc();
        return std::span(levels_);
    });
}

std::span<const char> UnicodeRules::breaks(std::u32string_view paragraph) {
    [[maybe_unused]] static const bool isReady = (init_linebreak(), true);
    return knownBreaks_.recall(withDigitsAlike(paragraph), [&] {
        // Emoji break as Chinese characters do, and are given as one: libunibreak 1 knows few, and aborts on a flag.
        std::u32string& text = withoutEmoji_ = paragraph;
        std::ranges::replace_if(
            text, [](char32_t point) { return point >= 0x1f000 && point < 0x1fb00; }, U'\u4e00');
        breaks_.resize(text.size());
        set_linebreaks_utf32(reinterpret_cast<const utf32_t*>(text.data()), text.size(), nullptr, breaks_.data());
        for (char& verdict : breaks_)
            verdict = verdict == LINEBREAK_ALLOWBREAK ? 1 : 0;
        return std::span(breaks_);
    });
}

std::u32string_view UnicodeRules::withDigitsAlike(std::u32string_view paragraph) {
    key_ = paragraph;
    std::ranges::replace_if(
        key_, [](char32_t point) { return point >= U'0' && point <= U'9'; }, U'0');
    return key_;
}

} // namespace sp::text
