#include "app/export/folder.hpp"
#include "app/export/game_id.hpp"
#include "app/export/notices.hpp"
#include "app/export/targets.hpp"
#include "app/export/zip_writer.hpp"
#include "engine/base/text.hpp"
#include "engine/files/bundled.hpp"

#include <algorithm>
#include <string_view>

namespace sp::app {
namespace {

/// The name in the scene's `game`, or else its file's name, as Windows allows it.
std::string programName(const GatheredGame::Room& first) {
    const std::string file = files::Path(first.name).name();
    const std::string game(nameInGameId(first.scene->game));
    std::string name = (game.empty() ? file.substr(0, file.rfind('.')) : game) + ".exe";
    const auto isForbidden = [](char c) {
        return static_cast<unsigned char>(c) < ' ' || std::string_view(R"(<>:"\|?*)").find(c) != std::string_view::npos;
    };
    std::ranges::replace_if(name, isForbidden, '_');
    if (const std::size_t dot = name.find('.'); files::isDeviceName(name.substr(0, dot)))
        return name.substr(0, dot) + '_' + name.substr(dot);
    return name;
}

} // namespace

/// The program is the author's own player under another name. With no bundled scenes beside it, it plays the pack.
void exportWindows(const GatheredGame& game, const std::filesystem::path& output) {
    const Contents runtime = runtimeFor("windows");
    const files::File font = files::defaultFont();
    writeFolder({{programName(game.rooms.front()), runtime.at("scene-player.exe")},
                 {files::exportedPackName, zipped(packOf(game))},
                 {"scene-player-data/fonts/" + font.path().name(), font},
                 {"NOTICES.txt", game.notices + fontNotice(font) + bytesOf(runtime.at("NOTICES.txt"))}},
                output);
}

} // namespace sp::app
