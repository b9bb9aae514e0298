#include "engine/load/xml/references.hpp"

#include "engine/base/text.hpp"
#include "engine/expr/code.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <iterator>
#include <utility>

namespace sp::load {
namespace {

/// The `&name;` or `&#number;` that `text` starts with, if it does.
std::string_view leadingReference(std::string_view text) {
    if (!text.starts_with('&'))
        return {};
    const std::size_t name = text.starts_with("&#") ? 2 : 1;
    std::size_t end = name;
    while (end < text.size() && isWordByte(text[end]))
        ++end;
    return end != name && text.substr(end).starts_with(';') ? text.substr(0, end + 1) : "";
}

char32_t characterOf(std::string_view reference) {
    constexpr std::array<std::pair<std::string_view, char32_t>, 5> named = {
        {{"&lt;", '<'}, {"&gt;", '>'}, {"&amp;", '&'}, {"&quot;", '"'}, {"&apos;", '\''}}};
    for (const auto& [name, character] : named) {
        if (name == reference)
            return character;
    }
    if (!reference.starts_with("&#"))
        throw expr::Error(printable(reference, 40) + " is not known; type the character itself, or &amp; for an &");
    const bool isHex = toLower(reference[2]) == 'x';
    std::uint32_t code = 0;
    const char* const end = std::from_chars(&reference[isHex ? 3 : 2], &reference.back(), code, isHex ? 16 : 10).ptr;
    if (end != &reference.back() || code == 0 || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
        throw expr::Error(printable(reference, 40) + " names no character");
    return code;
}

} // namespace

std::string resolveReferences(std::string_view written) {
    std::string value;
    while (!written.empty()) {
        const std::string_view reference = leadingReference(written);
        if (reference.empty())
            value += written.front();
        else
            utf8::unchecked::append(characterOf(reference), std::back_inserter(value));
        written.remove_prefix(std::max<std::size_t>(reference.size(), 1));
    }
    return value;
}

std::string unescape(std::string_view written) {
    std::string oneLine(written);
    std::ranges::replace(oneLine, '\n', ' ');
    return resolveReferences(oneLine);
}

bool fitsInXml(std::string_view text) {
    return std::ranges::none_of(codePoints(text), [](char32_t c) {
        return (c < ' ' && !isSpace(static_cast<char>(c))) || c == 0xfffe || c == 0xffff;
    });
}

std::string escape(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        switch (c) {
        case '<': escaped += "&lt;"; break;
        case '>': escaped += "&gt;"; break;
        case '&': escaped += "&amp;"; break;
        case '"': escaped += "&quot;"; break;
        case '\n': escaped += "&#10;"; break;
        case '\r': escaped += "&#13;"; break;
        default: escaped += c;
        }
    }
    return escaped;
}

} // namespace sp::load
