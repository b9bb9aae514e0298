#include "app/export/relink.hpp"

#include "app/export/folder_map.hpp"
#include "app/io/output.hpp"
#include "engine/base/text.hpp"
#include "engine/expr/code.hpp"
#include "engine/files/encoding.hpp"
#include "engine/load/xml/normalise.hpp"
#include "engine/load/xml/references.hpp"
#include "engine/load/xml/scanner.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <utility>

namespace sp::app {
namespace {

bool namesFile(std::string_view attribute) {
    const std::string name = toLower(attribute.substr(attribute.find(':') + 1));
    return name == "file" || name == "scene" || name == "imagepath" || name == "original" ||
           name == "nonamespaceschemalocation";
}

std::string unescapedIfValid(std::string_view value) {
    try {
        return load::unescape(value);
    } catch (const expr::Error&) { // the file has loaded, so this is a value that the player never reads
        return std::string(value);
    }
}

/// Its line breaks stay in a comment, where they add nothing to a translation's text.
std::string emptiedComment(std::string_view comment) {
    std::string breaks(comment);
    std::erase_if(breaks, [](char c) { return c != '\n' && c != '\r'; });
    return breaks.empty() ? "" : "<!--" + breaks + "-->";
}

/// Copies a text, and changes parts of it on the way. Printing it anew from a parser would lose its layout, and a
/// message about the export would name another line.
class Relinker {
public:
    Relinker(const std::string& text, const NewPaths& paths) : text_(text), paths_(paths), unmet_(paths) {}

    /// Throws Flaw.
    std::string copyXml() {
        using enum load::XmlPiece::Sort;
        load::XmlScanner scanner(text_);
        std::size_t end = text_.starts_with("<?xml ") ? load::ignoredLength(text_) : 0;
        for (bool isOver = false; !isOver;) {
            const load::XmlPiece piece = scanner.next();
            // What the scanner has passed over: comments, and instructions to editors, which may name a schema's file.
            const std::string_view passed = std::string_view(text_).substr(end, scanner.offsetOf(piece.written) - end);
            replace(passed, emptiedComment(passed));
            if (piece.sort == Opening)
                relinkAttributes(scanner);
            end += passed.size() + piece.written.size();
            isOver = piece.sort == End;
        }
        return copy_.append(text_, copied_);
    }

    std::string copyJson() {
        constexpr std::size_t npos = std::string_view::npos;
        const std::string_view text = text_;
        std::string_view previous;
        for (std::size_t open = 0, close = npos; (open = text.find('"', close + 1)) != npos;) {
            for (close = open + 1; close < text.size() && text[close] != '"';)
                close += text[close] == '\\' ? 2U : 1U;
            const std::string_view quoted = text.substr(open, close + 1 - open);
            if (std::exchange(previous, quoted) != "\"image\"")
                continue;
            const auto written = nlohmann::json::parse(quoted, nullptr, /*allow_exceptions=*/false);
            if (const auto path = written.is_string() ? newPathFor(written.get<std::string>()) : std::nullopt)
                replace(quoted, nlohmann::json(*path).dump());
        }
        return copy_.append(text_, copied_);
    }

    /// The paths that were to change, and that the text has not been found to hold.
    [[nodiscard]] const NewPaths& unmet() const { return unmet_; }

private:
    void relinkAttributes(const load::XmlScanner& scanner) {
        for (const auto& [name, value] : scanner.attributes()) {
            if (const auto path = namesFile(name) ? newPathFor(unescapedIfValid(value)) : std::nullopt)
                replace({value.data() - 1, value.size() + 2}, '"' + load::escape(*path) + '"');
        }
    }

    std::optional<std::string> newPathFor(std::string_view value) {
        const std::string written(trim(value));
        unmet_.erase(written);
        if (const auto known = paths_.find(written); known != paths_.end())
            return known->second;
        return isAbsolute(written) ? std::optional(files::Path().resolve(written).name()) : std::nullopt;
    }

    /// `part` is a view of the text, and lies after those that have been replaced so far.
    void replace(std::string_view part, std::string_view with) {
        const auto at = static_cast<std::size_t>(part.data() - text_.data());
        copy_.append(text_, copied_, at - copied_).append(with);
        copied_ = at + part.size();
    }

    const std::string& text_;
    const NewPaths& paths_;
    NewPaths unmet_;
    std::string copy_;
    std::size_t copied_ = 0;
};

} // namespace

std::optional<std::string> relinked(const files::Path& file, const std::string& bytes, const NewPaths& paths) {
    std::string text = bytes;
    const bool isJson = file.extension() == ".json";
    if (files::decode(text) || !(isJson || trim(text).starts_with('<')))
        return std::nullopt;
    Relinker relinker(text, paths);
    std::string copy;
    try {
        copy = isJson ? relinker.copyJson() : relinker.copyXml();
    } catch (const Flaw& flaw) {
        throw Failure(fmt::format("{} cannot be exported: {}", quote(file.name()), flaw.message));
    }
    if (!relinker.unmet().empty())
        throw Failure(
            fmt::format("{} names {} in a way that cannot be changed for the export; keep that file beside it",
                        quote(file.name()), quote(relinker.unmet().begin()->first)));
    if (copy == text)
        return std::nullopt;
    return text == bytes || isJson ? copy : "\ufeff" + copy; // the mark overrules the encoding that the file declares
}

} // namespace sp::app
