#include "app/platform/bundled.hpp"

#include "app/io/output.hpp"
#include "engine/files/bundled.hpp"
#include "engine/files/native.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace sp::app {
namespace fs = std::filesystem;
namespace {

/// In a build folder it is a link, and messages should name the files that an author would edit.
fs::path scenesFolder() {
    return files::native(files::File(files::dataFolder() / "scenes").identity());
}

} // namespace

std::vector<fs::path> bundledScenes() {
    std::vector<fs::path> scenes;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(scenesFolder(), missing)) {
        if (entry.path().extension() == ".xml")
            scenes.push_back(entry.path());
    }
    std::ranges::sort(scenes);
    return scenes;
}

fs::path exportedGame() {
    if (files::File(scenesFolder()).exists())
        return {};
    const files::File pack(files::programFile().folder() / files::exportedPackName);
    if (!pack.exists())
        throw Failure("the files that belong beside this program are missing; if it came in a zip, unpack all of that");
    return files::native(pack.path());
}

fs::path orBundled(const fs::path& file) {
    std::error_code missing;
    if (file.has_parent_path() || fs::exists(file, missing))
        return file;
    fs::path bundled = scenesFolder() / file;
    if (!fs::is_regular_file(bundled, missing))
        return file;
    spdlog::info("using the bundled {}", quotePath(bundled));
    return bundled;
}

} // namespace sp::app
