#pragma once

#include "engine/base/time.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace sp {

constexpr bool isSpace(char c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

/// Letters of any script, digits and `_`.
constexpr bool isWordByte(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || isDigit(c) || c == '_' ||
           static_cast<unsigned char>(c) >= 0x80;
}

constexpr char toLower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// Without the spaces round it, no-break ones included.
std::string_view trim(std::string_view text);
std::string toLower(std::string_view text);
bool equalIgnoringCase(std::string_view a, std::string_view b);

/// The same for a letter's upper and lower case, in any script. toLower() is for the language's own words, in ASCII.
char32_t foldCase(char32_t character);

/// Bytes that are not UTF-8 become U+FFFD.
std::u32string codePoints(std::string_view text);

/// Safe to show in a terminal or a panel: one line, no control characters, cut to `most` characters.
std::string printable(std::string_view text, std::size_t most);

/// A user's name or value as messages quote it.
std::string quote(std::string_view text);

/// Appends a finite number with at most `decimals` decimals (up to 6) and no trailing zeros, in any locale.
void appendNumber(std::string& out, double value, int decimals);
std::string formatNumber(double value, int decimals = 3);
/// `1:02.35`
std::string clockText(Time time);

} // namespace sp
