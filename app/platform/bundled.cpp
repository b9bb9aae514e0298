#include "app/platform/bundled.hpp"

#include "app/io/output.hpp"
#include "app/platform/process.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace sp::app {
namespace fs = std::filesystem;

fs::path dataFolder() {
    const fs::path installed = (ownExecutable().parent_path() / SCENE_PLAYER_DATA_FROM_BIN).lexically_normal();
    std::error_code missing;
    return fs::is_directory(installed / "scenes", missing) ? installed : SCENE_PLAYER_SOURCE_DIR;
}

std::vector<fs::path> bundledScenes() {
    std::vector<fs::path> scenes;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(dataFolder() / "scenes", missing)) {
        if (entry.path().extension() == ".xml")
            scenes.push_back(entry.path());
    }
    std::ranges::sort(scenes);
    return scenes;
}

fs::path orBundled(const fs::path& file) {
    std::error_code missing;
    if (file.has_parent_path() || fs::exists(file, missing))
        return file;
    fs::path bundled = dataFolder() / "scenes" / file;
    if (!fs::is_regular_file(bundled, missing))
        return file;
    spdlog::info("using the bundled {}", quotePath(bundled));
    return bundled;
}

} // namespace sp::app
