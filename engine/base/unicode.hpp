#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// UTF-8 text as a reader sees it. A character here is a grapheme cluster: a letter with its accents, or a whole flag.
namespace sp {

/// Takes a code point off a text that is not empty. A byte that is not UTF-8 counts as U+FFFD.
char32_t takeCodePoint(std::string_view& text);

std::size_t countCharacters(std::string_view text);

/// The first `count` characters, or all if there are fewer.
std::string_view firstCharacters(std::string_view text, std::size_t count);

/// As many whole characters from the start as fit in this many bytes.
std::string_view firstWithin(std::string_view text, std::size_t bytes);

/// Appends what can be typed into one line: line breaks and tabs become spaces, and other control codes are left out.
void appendPrintable(std::string& out, std::string_view text);

/// In any script.
bool hasLetter(std::string_view text);

enum class LetterCase : bool { Lower, Upper };

void appendInCase(std::string& out, std::string_view text, LetterCase letterCase);

} // namespace sp
