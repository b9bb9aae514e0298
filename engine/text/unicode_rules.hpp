#pragma once

#include "engine/text/memo.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace sp::text {

/// Unicode's algorithms for the order of a paragraph and for its line breaks. Both treat all the digits alike, so what
/// was found for "Score: 120" is remembered for "Score: 345". A result is good until the next call of its function.
class UnicodeRules {
public:
    /// For each code point, its embedding level, of which the odd ones run from right to left. The paragraph runs the
    /// way of its first letter. Empty if all the levels are 0.
    std::span<const signed char> levels(std::u32string_view paragraph);

    /// For each code point, 1 if a line may break after it, provided that a character ends there.
    std::span<const char> breaks(std::u32string_view paragraph);

private:
    std::u32string_view withDigitsAlike(std::u32string_view paragraph);

    static constexpr std::size_t memoBytes = 1U << 19U;

    Memo<signed char> knownLevels_{memoBytes};
    Memo<char> knownBreaks_{memoBytes};
    std::u32string key_;
    std::u32string withoutEmoji_;
    std::vector<std::uint32_t> types_;
    std::vector<std::uint32_t> brackets_;
    std::vector<signed char> levels_;
    std::vector<char> breaks_;
};

} // namespace sp::text
