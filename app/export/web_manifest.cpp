#include "app/export/web_manifest.hpp"

#include "app/export/web_needs.hpp"
#include "engine/files/bundled.hpp"
#include "engine/files/encoding.hpp"
#include "engine/load/assets/fonts.hpp"

#include <set>
#include <utility>

namespace sp::app {
namespace {

/// Where the player looks for it. No file of a game has a name that starts with a slash.
constexpr const char* defaultFontName = "/default-font.ttf";

/// The lean player has no tables of other encodings. What is no text stays as it is.
std::string textInUtf8(const std::string& bytes) {
    std::string text = bytes;
    if (files::decode(text))
        return bytes;
    if (const std::string_view declared = files::declaredEncoding(text); !declared.empty())
        text.replace(static_cast<std::size_t>(declared.data() - text.data()), declared.size(), "UTF-8");
    return text;
}

} // namespace

WebManifest::WebManifest(const GatheredGame& game, Publish publish) : game_(game), publish_(std::move(publish)) {
    common_["start"] = game.rooms.front().name;
    std::set<std::string> needed;
    for (const GatheredGame::Room& room : game.rooms) {
        std::set<std::string> needs = room.needs;
        needed.insert(needs.begin(), needs.end());
        if (room.scene->defaultFont) {
            needs.insert(defaultFontName);
            fonts_.try_emplace(defaultFontName, files::defaultFont());
        }
        common_["rooms"][room.name] = needs;
    }
    for (const std::string& name : needed) {
        const Content& content = game.files.at(name);
        if (load::Fonts::hasFontExtension(name)) {
            fonts_.emplace(name, std::get<files::File>(content));
            continue;
        }
        const std::string original = bytesOf(content);
        const std::string bytes = textInUtf8(original);
        suitsLeanPlayer_ &= suitsLeanPlayer(name, bytes);
        common_["files"][name] = entryFor(name, bytes == original ? content : Content(bytes), bytes);
    }
}

nlohmann::json WebManifest::forPage(Page page, const Contents& runtime) const {
    nlohmann::json manifest = common_;
    bool isLeanEnough = suitsLeanPlayer_;
    const std::optional<std::set<char32_t>> characters = charactersOf(game_, page);
    for (const auto& [name, font] : fonts_) {
        std::string bytes;
        try {
            bytes = fontForWeb(font, characters);
        } catch (const files::FileError&) { // a damaged font, which the check has warned of
            bytes = bytesOf(font);
        }
        isLeanEnough &= suitsLeanPlayer(name, bytes);
        manifest["files"][name] = entryFor(name, bytes, bytes);
    }
    const std::string player = isLeanEnough ? "scene-player.wasm" : "scene-player-full.wasm";
    manifest["player"] = entryFor(player, runtime.at(player), bytesOf(runtime.at(player)));
    return manifest;
}

nlohmann::json WebManifest::entryFor(const std::string& name, const Content& content, std::string_view bytes) const {
    return {{"url", publish_(name, content, bytes)}, {"size", bytes.size()}};
}

} // namespace sp::app
