#include "app/platform/x11/uri_list.hpp"

#include "engine/base/text.hpp"

#include <algorithm>
#include <charconv>

namespace sp::app {
namespace {

/// A `%` that starts no escape is itself, as some programs send names unescaped.
std::string percentDecoded(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::string_view digits = text.substr(1, 2);
        unsigned char byte = 0;
        const bool isEscape = text.front() == '%' && digits.size() == 2 &&
                              std::from_chars(digits.begin(), digits.end(), byte, 16).ptr == digits.end();
        plain += isEscape ? static_cast<char>(byte) : text.front();
        text.remove_prefix(isEscape ? 3 : 1);
    }
    return plain;
}

} // namespace

std::vector<std::filesystem::path> filesInUriList(std::string_view list) {
    constexpr std::string_view lineEnds("\r\n\0", 3);
    std::vector<std::filesystem::path> files;
    while (!list.empty()) {
        std::string_view line = list.substr(0, list.find_first_of(lineEnds));
        list.remove_prefix(std::min(line.size() + 1, list.size()));
        if (equalIgnoringCase(line.substr(0, 7), "file://"))
            line.remove_prefix(std::min(line.find('/', 7), line.size())); // and the host's name
        else if (equalIgnoringCase(line.substr(0, 5), "file:"))
            line.remove_prefix(5);
        const std::string path = percentDecoded(line);
        if (line.starts_with('/') && path.find('\0') == std::string::npos)
            files.emplace_back(path);
    }
    return files;
}

} // namespace sp::app
