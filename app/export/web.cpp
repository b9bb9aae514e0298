// Both exports for the web are a page, the player, and a manifest of the game. A site has each as a file, and the
// one-file export has each in a data: URL.

#include "app/export/folder.hpp"
#include "app/export/notices.hpp"
#include "app/export/targets.hpp"
#include "app/export/web_manifest.hpp"
#include "app/io/output.hpp"
#include "engine/base/text.hpp"
#include "engine/files/bundled.hpp"
#include "engine/math/random.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace sp::app {
namespace {

constexpr std::string_view pageTemplate = R"(<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>
html {{ background: #000; color: #fff; }}
scene-player {{ position: fixed; inset: 0; width: 100%; height: 100%; touch-action: none; }}
</style>
{head}
</head>
<body>
<noscript>This needs JavaScript.</noscript>
<scene-player src="{src}" autofocus></scene-player>
{tail}</body>
</html>
)";

std::string fingerprintOf(std::string_view bytes) {
    return fmt::format("{:016x}", derive(0, bytes));
}

std::string escapedForHtml(std::string_view text) {
    std::string html;
    for (const char c : text) {
        if (c == '&' || c == '<' || c == '"')
            html += fmt::format("&#{};", int{c});
        else
            html += c;
    }
    return html;
}

std::string noticesForWeb(const GatheredGame& game, const Contents& runtime) {
    const bool hasFont =
        std::ranges::any_of(game.rooms, [](const auto& room) { return room.scene->defaultFont != nullptr; });
    return game.notices + (hasFont ? fontNotice(files::defaultFont()) : "") + bytesOf(runtime.at("NOTICES.txt"));
}

std::string pageOf(const GatheredGame& game, std::string_view head, std::string_view src, std::string_view tail) {
    return fmt::format(pageTemplate, fmt::arg("title", escapedForHtml(game.rooms.front().scene->title)),
                       fmt::arg("head", head), fmt::arg("src", src), fmt::arg("tail", tail));
}

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        unsigned bits = 0;
        for (std::size_t i = 0; i < 3; ++i)
            bits = bits << 8U | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0U);
        for (std::size_t i = 0; i < 4; ++i)
            text += i <= group.size() ? digits[bits >> (18 - 6 * i) & 63U] : '=';
    }
    return text;
}

/// It leaves the digits of base 64 as they are, and nothing that means anything in HTML.
std::string escapedForUrl(std::string_view text) {
    std::string url;
    for (const char c : text) {
        if ((isWordByte(c) && static_cast<unsigned char>(c) < 0x80) || c == '+' || c == '/')
            url += c;
        else
            url += fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
    return url;
}

/// The last line of a one-file export, by which the next export knows that it may replace it.
std::string sealOf(std::string_view page) {
    return fmt::format("<!-- made by scene-player export: {} -->\n", fingerprintOf(page));
}

bool isSealed(const files::File& file) {
    const std::string bytes = bytesOf(file);
    const std::size_t sealAt = bytes.size() - std::min(sealOf({}).size(), bytes.size());
    return bytes.substr(sealAt) == sealOf(std::string_view(bytes).substr(0, sealAt));
}

} // namespace

/// A file is named for what it holds, so a browser's cache can never mix two releases of a game, and no host can
/// stumble over an author's names.
void exportSite(const GatheredGame& game, const std::filesystem::path& output) {
    const Contents runtime = runtimeFor("web");
    Contents site{{"NOTICES.txt", noticesForWeb(game, runtime)}};
    const WebManifest published(game, [&](const std::string& name, const Content& content, std::string_view bytes) {
        std::string extension = files::Path(name).extension();
        std::erase_if(extension, [](char c) { return c != '.' && !isDigit(c) && (c < 'a' || c > 'z'); });
        std::string url = "files/" + fingerprintOf(bytes) + extension;
        site.emplace(url, content);
        return url;
    });
    site.emplace("game.json", published.forPage(Page::Authors, runtime).dump());
    const nlohmann::json manifest = published.forPage(Page::Exported, runtime);
    const auto addNamed = [&](const std::string& name, const std::string& bytes) {
        site.emplace(name, bytes);
        return name + '?' + fingerprintOf(bytes);
    };
    const std::string src = addNamed("index.json", manifest.dump());
    const std::string head = fmt::format(R"(<link rel="preload" href="{}" as="fetch" crossorigin>
<link rel="preload" href="{}" as="fetch" crossorigin>
<script src="{}" defer></script>)",
                                         manifest["player"]["url"].get<std::string>(), src,
                                         addNamed("scene-player.js", bytesOf(runtime.at("scene-player.js"))));
    site.emplace("index.html", pageOf(game, head, src, ""));
    writeFolder(site, output);
}

void exportPage(const GatheredGame& game, const std::filesystem::path& output) {
    requireReplaceable(output, isSealed);
    const Contents runtime = runtimeFor("web");
    const auto asDataUrl = [](const std::string&, const Content&, std::string_view bytes) {
        return "data:;base64," + base64(bytes);
    };
    const nlohmann::json manifest = WebManifest(game, asDataUrl).forPage(Page::Exported, runtime);
    const std::string page = pageOf(game, "<script>" + bytesOf(runtime.at("scene-player.js")) + "</script>",
                                    "data:application/json," + escapedForUrl(manifest.dump()),
                                    "<pre hidden>\n" + escapedForHtml(noticesForWeb(game, runtime)) + "</pre>\n");
    if (page.size() > limits::fileBytes)
        throw Failure(fmt::format("one file would be past the limit of {} MB; export it with --for web",
                                  limits::fileBytes / limits::mebibyte));
    replaceFile(output, page + sealOf(page));
}

} // namespace sp::app
