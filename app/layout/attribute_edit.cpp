#include "app/layout/attribute_edit.hpp"

#include "app/io/output.hpp"
#include "engine/base/text.hpp"
#include "engine/files/encoding.hpp"
#include "engine/load/xml/scanner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

namespace sp::app {
namespace {

[[noreturn]] void failToFollow() {
    throw Failure("its text cannot be followed safely");
}

std::string decoded(std::string bytes) {
    if (files::decode(bytes))
        failToFollow();
    return bytes;
}

/// Its views are of the file's decoded text.
struct OpeningTag {
    std::string_view name;
    std::vector<load::XmlScanner::WrittenAttribute> attributes;

    [[nodiscard]] std::optional<std::string_view> valueOf(std::string_view wanted) const {
        for (const auto& [key, value] : attributes) {
            if (equalIgnoringCase(key, wanted))
                return value;
        }
        return std::nullopt;
    }
};

OpeningTag tagOf(const std::string& text, Index element) {
    using enum load::XmlPiece::Sort;
    load::XmlScanner scanner(text);
    try {
        for (load::XmlPiece piece = scanner.next(); piece.sort != End; piece = scanner.next()) {
            if (piece.sort == Opening && element-- == 0)
                return {piece.content, scanner.attributes()};
        }
    } catch (const Flaw&) { // the same as finding no such element
    }
    failToFollow();
}

/// The fewest bytes from the start of the file that decode to this much text.
std::size_t bytesBefore(const std::string& bytes, std::size_t offset) {
    std::size_t low = 0;
    std::size_t high = bytes.size();
    while (low < high) {
        const std::size_t middle = low + (high - low) / 2;
        std::string start = bytes.substr(0, middle);
        files::decode(start); // a character that is cut in two is left out
        start.size() >= offset ? high = middle : low = middle + 1;
    }
    return low;
}

/// Of the encodings that a scene may have, only UTF-16 does not write ASCII as itself.
std::string encodedLike(std::string_view file, std::string_view ascii) {
    std::string bytes;
    for (const char c : ascii)
        bytes.append(file.starts_with("\xfe\xff") ? 1 : 0, '\0')
            .append(1, c)
            .append(file.starts_with("\xff\xfe") ? 1 : 0, '\0');
    return bytes;
}

} // namespace

std::optional<std::string> attributeIn(std::string bytes, Index element, std::string_view name) {
    const std::string text = decoded(std::move(bytes));
    const std::string_view value = trim(tagOf(text, element).valueOf(name).value_or(""));
    return value.empty() ? std::nullopt : std::optional<std::string>(value);
}

std::string withAttribute(const std::string& bytes, Index element, std::string_view name, std::string_view value) {
    std::string text = decoded(bytes);
    const OpeningTag tag = tagOf(text, element);
    const auto endOf = [&](std::string_view part) {
        return static_cast<std::size_t>(part.data() - text.data()) + part.size();
    };
    std::string inserted(value);
    std::size_t start = endOf(tag.name);
    std::size_t end = start;
    if (const std::optional<std::string_view> old = tag.valueOf(name)) {
        end = endOf(*old);
        start = end - old->size();
    } else {
        for (const char* const earlier : {"id", "like", "x"}) { // where an author would put it
            if (const std::optional<std::string_view> neighbour = tag.valueOf(earlier))
                start = end = std::max(start, endOf(*neighbour) + 1);
        }
        inserted = fmt::format(R"( {}="{}")", name, value);
    }
    std::string edited = bytes.substr(0, bytesBefore(bytes, start)) + encodedLike(bytes, inserted) +
                         bytes.substr(bytesBefore(bytes, end));
    if (decoded(edited) != text.replace(start, end - start, inserted))
        failToFollow();
    return edited;
}

} // namespace sp::app
