#include "engine/files/encoding.hpp"

#include "engine/base/text.hpp"
#include "engine/files/file.hpp"
#include "engine/files/other_formats.hpp"

#include <iconv.h>
#include <utf8.h>

#include <algorithm>
#include <cstdint>

namespace sp::files {

std::optional<Flaw> convert(std::string& bytes, const std::string& encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return Flaw{0, "the encoding " + quote(encoding) + " is not known; save the file as UTF-8"};
    std::string text(bytes.size() * 3, '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t inLeft = bytes.size();
    std::size_t outLeft = text.size();
    iconv(converter, &in, &inLeft, &out, &outLeft);
    iconv_close(converter);
    bytes.assign(text.data(), out);
    if (inLeft > 0)
        return Flaw{bytes.size(), "these bytes are not " + encoding + ", as the file claims; save it as UTF-8"};
    return std::nullopt;
}

std::string_view declaredEncoding(std::string_view text) {
    text = trim(text.substr(0, 200));
    if (!equalIgnoringCase(text.substr(0, 5), "<?xml") || text.substr(5).starts_with('-')) // as in xml-stylesheet
        return {};
    text = text.substr(0, text.find("?>"));
    const std::size_t open = text.find_first_of("\"'", toLower(text).find("encoding"));
    if (open == std::string_view::npos)
        return {};
    return trim(text.substr(open + 1, text.find(text[open], open + 1) - open - 1));
}

std::optional<Flaw> decode(std::string& bytes) {
    std::string encoding(declaredEncoding(bytes));
    // A declaration that reads as ASCII is not in UTF-16, whatever it says: .NET's writers leave such ones behind.
    if (toLower(encoding).starts_with("utf"))
        encoding.clear();
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff"))
        encoding = "UTF-16";
    if (std::optional<Flaw> flaw = encoding.empty() ? std::nullopt : convert(bytes, encoding))
        return flaw;
    std::size_t marks = 0;
    while (bytes.compare(marks, 3, "\ufeff") == 0)
        marks += 3;
    bytes.erase(0, marks);

    if (bytes.find('\0') != std::string::npos || bytes.starts_with("{\\rtf")) {
        const OtherFormat* const other = recognise(bytes);
        bytes.clear();
        return Flaw{0, other != nullptr
                           ? other->refusal("save it as plain text, in UTF-8")
                           : "this is some other kind of file, not text; if it is meant as text, save it as UTF-8"};
    }
    if (bytes.find('\n') == std::string::npos)
        std::ranges::replace(bytes, '\r', '\n');
    if (const auto invalid = utf8::find_invalid(bytes.begin(), bytes.end()); invalid != bytes.end())
        return Flaw{static_cast<std::size_t>(invalid - bytes.begin()),
                    "this is not UTF-8 text; save the file as UTF-8"};
    return std::nullopt;
}

std::string decoded(std::string bytes) {
    if (const std::optional<Flaw> flaw = decode(bytes))
        throw FileError(flaw->message);
    return bytes;
}

} // namespace sp::files
