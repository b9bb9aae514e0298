#include "app/export/relink.hpp"

#include "app/export/contents.hpp"
#include "app/export/folder_map.hpp"
#include "app/io/output.hpp"
#include "engine/base/text.hpp"
#include "engine/expr/code.hpp"
#include "engine/load/xml/encoding.hpp"
#include "engine/load/xml/references.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

namespace sp::app {
namespace {

constexpr std::size_t npos = std::string_view::npos;

/// Where a text names a file.
struct Mention {
    /// With its quotes.
    std::string_view quoted;
    std::string path;
};

bool endsInPathAttribute(std::string_view text) {
    text = trim(text);
    const std::string name = toLower(text.substr(text.find_last_of(" \t\r\n\"':\xa0") + 1));
    return name == "file" || name == "scene" || name == "imagepath" || name == "original" ||
           name == "nonamespaceschemalocation";
}

std::string unescapedIfValid(std::string_view value) {
    try {
        return load::unescape(value);
    } catch (const expr::Error&) { // only in a comment, as the file has loaded
        return std::string(value);
    }
}

/// A parser would lose the comments and the layout, and a message about the export would name another line.
std::vector<Mention> mentionsInXml(std::string_view text) {
    std::vector<Mention> mentions;
    std::size_t commentEnd = 0;
    for (std::size_t from = 0, at = 0; (at = text.find_first_of("<=", from)) != npos; from = at + 1) {
        if (at >= commentEnd && text.substr(at).starts_with("<!--"))
            commentEnd = text.find("-->", at);
        const std::size_t open = text.find_first_not_of(" \t\r\n\u00a0", at + 1);
        if (text[at] != '=' || open == npos || (text[open] != '"' && text[open] != '\''))
            continue;
        const std::size_t close = text.find(text[open], open + 1);
        if (close == npos || (at < commentEnd && close > commentEnd))
            continue;
        if (endsInPathAttribute(text.substr(from, at - from)))
            mentions.push_back(
                {text.substr(open, close + 1 - open), unescapedIfValid(text.substr(open + 1, close - open - 1))});
        at = close;
    }
    return mentions;
}

std::vector<Mention> mentionsInJson(std::string_view text) {
    std::vector<Mention> mentions;
    std::string_view previous;
    for (std::size_t open = 0, close = npos; (open = text.find('"', close + 1)) != npos;) {
        for (close = open + 1; close < text.size() && text[close] != '"';)
            close += text[close] == '\\' ? 2U : 1U;
        const std::string_view quoted = text.substr(open, close + 1 - open);
        if (std::exchange(previous, quoted) != "\"image\"")
            continue;
        if (const auto path = nlohmann::json::parse(quoted, nullptr, /*allow_exceptions=*/false); path.is_string())
            mentions.push_back({quoted, path.get<std::string>()});
    }
    return mentions;
}

std::string quotedForXml(std::string_view value) {
    std::string quoted = "\"";
    for (const char c : value)
        quoted += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '"' ? "&quot;" : std::string(1, c);
    return quoted + '"';
}

} // namespace

std::optional<std::string> relinked(const files::File& file, const NewPaths& paths) {
    const std::string bytes = bytesOf(file);
    std::string text = bytes;
    std::ignore = load::decode(text); // it has loaded
    const bool isJson = file.path().extension() == ".json";

    // The mark overrules whatever encoding the file declares.
    std::string result = text == bytes || isJson ? "" : "\ufeff";
    std::size_t copied = 0;
    std::set<std::string> changed;
    for (const Mention& mention : isJson ? mentionsInJson(text) : mentionsInXml(text)) {
        const std::string written(trim(mention.path));
        const auto known = paths.find(written);
        if (known == paths.end() && !isAbsolute(written))
            continue;
        const std::string path = known != paths.end() ? known->second : files::Path().resolve(written).name();
        const auto at = static_cast<std::size_t>(mention.quoted.data() - text.data());
        result.append(text, copied, at - copied).append(isJson ? nlohmann::json(path).dump() : quotedForXml(path));
        copied = at + mention.quoted.size();
        changed.insert(written);
    }
    for (const auto& [written, path] : paths) {
        if (!changed.contains(written))
            throw Failure(fmt::format("{} names {} in a way that cannot be changed for the export; keep that file "
                                      "beside it",
                                      quote(file.path().name()), quote(written)));
    }
    return changed.empty() ? std::nullopt : std::optional(result.append(text, copied));
}

} // namespace sp::app
