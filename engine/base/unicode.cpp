#include "engine/base/unicode.hpp"

#include <utf8.h>
#include <utf8proc.h>

#include <iterator>
#include <utility>

namespace sp {
namespace {

/// takeCodePoint, in the type that the library wants.
utf8proc_int32_t takePoint(std::string_view& text) {
    utf8proc_int32_t point = 0;
    const utf8proc_ssize_t bytes =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &point);
    text.remove_prefix(bytes > 0 ? static_cast<std::size_t>(bytes) : 1);
    return bytes > 0 ? point : 0xfffd;
}

/// Takes up to `most` characters off the text, and says how many there were.
std::size_t takeCharacters(std::string_view& text, std::size_t most) {
    std::size_t taken = 0;
    utf8proc_int32_t state = 0;
    utf8proc_int32_t previous = 0;
    for (std::string_view rest = text; !rest.empty(); text = rest) {
        const utf8proc_int32_t point = takePoint(rest);
        const bool starts = taken == 0 || utf8proc_grapheme_break_stateful(previous, point, &state);
        if (starts && taken == most)
            break;
        taken += starts ? 1 : 0;
        previous = point;
    }
    return taken;
}

bool isLetter(utf8proc_int32_t point) {
    return utf8proc_category_string(point)[0] == 'L';
}

} // namespace

char32_t takeCodePoint(std::string_view& text) {
    return static_cast<char32_t>(takePoint(text));
}

std::size_t countCharacters(std::string_view text) {
    return takeCharacters(text, text.size());
}

std::string_view firstCharacters(std::string_view text, std::size_t count) {
    std::string_view rest = text;
    takeCharacters(rest, count);
    return text.substr(0, text.size() - rest.size());
}

std::string_view firstWithin(std::string_view text, std::size_t bytes) {
    if (text.size() <= bytes)
        return text;
    std::size_t fitting = 0;
    for (std::string_view rest = text; takeCharacters(rest, 1), text.size() - rest.size() <= bytes;)
        fitting = text.size() - rest.size();
    return text.substr(0, fitting);
}

void appendPrintable(std::string& out, std::string_view text) {
    while (!text.empty()) {
        const utf8proc_int32_t point = takePoint(text);
        if (point == '\n' || point == '\t')
            out += ' ';
        else if (utf8proc_category(point) != UTF8PROC_CATEGORY_CC)
            utf8::unchecked::append(static_cast<char32_t>(point), std::back_inserter(out));
    }
}

bool hasLetter(std::string_view text) {
    while (!text.empty()) {
        if (isLetter(takePoint(text)))
            return true;
    }
    return false;
}

void appendInCase(std::string& out, std::string_view text, LetterCase letterCase) {
    for (utf8proc_int32_t previous = 0; !text.empty();) {
        const utf8proc_int32_t point = takePoint(text);
        utf8proc_int32_t changed = letterCase == LetterCase::Upper ? utf8proc_toupper(point) : utf8proc_tolower(point);
        // The library maps letter to letter. These are the two everyday cases where that is not enough.
        if (std::string_view ahead = text;
            point == U'Σ' && changed != point && isLetter(previous) && (ahead.empty() || !isLetter(takePoint(ahead))))
            changed = U'ς';
        if (point == U'ß' && letterCase == LetterCase::Upper)
            out += "SS";
        else
            utf8::unchecked::append(static_cast<char32_t>(changed), std::back_inserter(out));
        previous = point;
    }
}

} // namespace sp
