#include "app/layout/attribute_edit.hpp"

#include "app/io/output.hpp"
#include "engine/base/text.hpp"
#include "engine/load/xml/normalise.hpp"

#include <fmt/core.h>

#include <vector>

namespace sp::app {
namespace {

/// Places in the decoded text.
struct WrittenAttribute {
    std::string name;
    std::size_t valueStart;
    std::size_t valueEnd;
};

struct OpeningTag {
    std::size_t nameEnd = 0;
    std::vector<WrittenAttribute> attributes;

    [[nodiscard]] const WrittenAttribute* find(std::string_view name) const {
        for (const WrittenAttribute& attribute : attributes) {
            if (equalIgnoringCase(attribute.name, name))
                return &attribute;
        }
        return nullptr;
    }
};

[[noreturn]] void failToFollow() {
    throw Failure("its text cannot be followed safely");
}

std::string decoded(std::string bytes) {
    if (load::decode(bytes))
        failToFollow();
    return bytes;
}

/// Reads the tag whose `<` is at `at`, and moves past it.
OpeningTag takeTag(std::string_view text, std::size_t& at) {
    OpeningTag tag;
    at = tag.nameEnd = text.find_first_of(" \t\r\n/>", at);
    for (std::size_t stop = 0; (stop = text.find_first_of("\"'>", at)) < text.size() && text[stop] != '>';) {
        const std::string_view before = text.substr(at, stop - at);
        const std::size_t close = text.find(text[stop], stop + 1);
        tag.attributes.push_back({std::string(trim(before.substr(0, before.find('=')))), stop + 1, close});
        at = close + 1;
    }
    return tag;
}

OpeningTag tagOf(std::string text, Index element) {
    if (!load::normalise(text)) // which blanks comments out, and leaves all else where it is
        failToFollow();
    Index number = 0;
    for (std::size_t at = text.find('<'); at != std::string::npos; at = text.find('<', at)) {
        if (text[at + 1] == '/')
            ++at;
        else if (OpeningTag tag = takeTag(text, at); number++ == element)
            return tag;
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
        load::decode(start); // a character that is cut in two is left out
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
    const OpeningTag tag = tagOf(text, element);
    const WrittenAttribute* const found = tag.find(name);
    const std::string_view value =
        found != nullptr ? trim(std::string_view(text).substr(found->valueStart, found->valueEnd - found->valueStart))
                         : "";
    return value.empty() ? std::nullopt : std::optional<std::string>(value);
}

std::string withAttribute(const std::string& bytes, Index element, std::string_view name, std::string_view value) {
    std::string text = decoded(bytes);
    const OpeningTag tag = tagOf(text, element);
    std::string inserted(value);
    std::size_t start = tag.nameEnd;
    std::size_t end = start;
    if (const WrittenAttribute* const old = tag.find(name)) {
        start = old->valueStart;
        end = old->valueEnd;
    } else {
        for (const char* const earlier : {"id", "like", "x"}) { // where an author would put it
            if (const WrittenAttribute* const neighbour = tag.find(earlier))
                start = end = std::max(start, neighbour->valueEnd + 1);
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
