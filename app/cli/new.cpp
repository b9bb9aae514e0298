#include "app/cli/commands.hpp"
#include "app/export/game_id.hpp"
#include "app/io/output.hpp"
#include "engine/base/text.hpp"
#include "engine/files/bundled.hpp"
#include "engine/files/native.hpp"

#include <fmt/core.h>

#include <map>

namespace sp::app {
namespace fs = std::filesystem;
namespace {

std::string withOwnId(std::string scene, const fs::path& folder) {
    const std::string name = files::Path((fs::absolute(folder) / "").lexically_normal().parent_path()).name();
    constexpr std::string_view placeholder = R"(game="starter")";
    if (const std::size_t at = scene.find(placeholder); at != std::string::npos)
        scene.replace(at, placeholder.size(), fmt::format(R"(game="{}")", newGameId(name)));
    return scene;
}

} // namespace

bool newGame(const fs::path& folder) {
    if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder)))
        throw UsageError(quotePath(folder) + " is there already; choose a folder that is new or empty");
    std::map<fs::path, std::string> contents = {{"scene.xsd", schemaText()}};
    const fs::path starter = files::native(files::dataFolder() / "starter");
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(starter)) {
        if (entry.is_regular_file() && entry.path().extension() != ".svg")
            contents[entry.path().lexically_relative(starter)] = files::File(entry.path()).read();
    }
    contents.at("game.xml") = withOwnId(contents.at("game.xml"), folder);

    for (const auto& [name, bytes] : contents) {
        std::error_code reportedByWriting;
        fs::create_directories((folder / name).parent_path(), reportedByWriting);
        replaceFile(folder / name, bytes);
    }
    writeResult(fmt::format("The game is {}. Play it with scene-player, and edit it while it plays.\n",
                            quotePath(folder / "game.xml")));
    return true;
}

} // namespace sp::app
