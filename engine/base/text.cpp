#include "engine/base/text.hpp"

#include <utf8.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <iterator>

namespace sp {
namespace {

/// Terminal controls, and the marks that reorder the text round them.
bool isControl(char32_t c) {
    return c < 0x20 || (c >= 0x7f && c < 0xa0) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

} // namespace

std::string_view trim(std::string_view text) {
    constexpr std::string_view noBreakSpace = "\u00a0";
    while (!text.empty() && (isSpace(text.front()) || text.starts_with(noBreakSpace)))
        text.remove_prefix(isSpace(text.front()) ? 1 : noBreakSpace.size());
    while (!text.empty() && (isSpace(text.back()) || text.ends_with(noBreakSpace)))
        text.remove_suffix(isSpace(text.back()) ? 1 : noBreakSpace.size());
    return text;
}

std::string toLower(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), [](char c) { return toLower(c); });
    return lower;
}

bool equalIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, [](char x, char y) { return toLower(x) == toLower(y); });
}

char32_t foldCase(char32_t character) {
    // By way of the capital, as some have two small forms: σ and ς are both Σ.
    return static_cast<char32_t>(utf8proc_tolower(utf8proc_toupper(static_cast<utf8proc_int32_t>(character))));
}

std::u32string codePoints(std::string_view text) {
    std::u32string points;
    while (!text.empty()) {
        const char* const end = text.data() + text.size();
        const char* const invalid = utf8::find_invalid(text.data(), end);
        utf8::unchecked::utf8to32(text.data(), invalid, std::back_inserter(points));
        if (invalid == end)
            break;
        points += U'\ufffd';
        text = {invalid + 1, end};
    }
    return points;
}

std::string printable(std::string_view text, std::size_t most) {
    constexpr std::size_t longestCharacter = 4;
    const std::u32string points = codePoints(text.substr(0, (most + 1) * longestCharacter));
    std::string shown;
    for (const char32_t c : std::u32string_view(points).substr(0, most)) {
        const char32_t standIn = c == '\t' || c == '\n' || c == '\r' ? U' ' : U'\ufffd';
        utf8::unchecked::append(isControl(c) ? standIn : c, std::back_inserter(shown));
    }
    return points.size() > most ? shown + "..." : shown;
}

std::string quote(std::string_view text) {
    constexpr std::size_t most = 80;
    return '"' + printable(text, most) + '"';
}

void appendNumber(std::string& out, double value, int decimals) {
    static constexpr std::array<std::uint64_t, 7> powers = {1, 10, 100, 1000, 10'000, 100'000, 1'000'000};
    const std::uint64_t unit = powers[static_cast<std::size_t>(decimals)];
    const double scaled = std::abs(value) * static_cast<double>(unit);
    std::array<char, 320> digits; // room for the largest double
    char* end = digits.data();
    if (scaled >= 1e18) {
        end += std::snprintf(end, digits.size(), "%.0f", value);
    } else {
        // Whole-number arithmetic: several times as fast as printing a double, which is most of a long trace.
        const auto units = static_cast<std::uint64_t>(scaled * 2 + 1) / 2;
        if (value < 0 && units != 0)
            *end++ = '-';
        end = std::to_chars(end, digits.data() + digits.size(), units / unit).ptr;
        if (units % unit != 0) {
            char* const point = end;
            end = std::to_chars(point, digits.data() + digits.size(), unit + units % unit).ptr;
            *point = '.';
            while (end[-1] == '0')
                --end;
        }
    }
    out.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
}

std::string formatNumber(double value, int decimals) {
    std::string text;
    appendNumber(text, value, decimals);
    return text;
}

std::string clockText(Time time) {
    const Time hundredths = tickAtOrAfter(std::max<Time>(time, 0)) / tickLength;
    const auto twoDigits = [](Time number) { return std::to_string(100 + number).substr(1); };
    return std::to_string(hundredths / 6000) + ':' + twoDigits(hundredths / 100 % 60) + '.' +
           twoDigits(hundredths % 100);
}

} // namespace sp
