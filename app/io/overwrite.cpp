#include "app/io/overwrite.hpp"

#include "app/io/output.hpp"
#include "engine/files/native.hpp"
#include "engine/load/script.hpp"

#include <algorithm>

namespace sp::app {
namespace fs = std::filesystem;
namespace {

/// A file that cannot be read is as good as empty here.
std::string startOf(const files::File& file, std::size_t most) {
    try {
        return file.read(most);
    } catch (const files::FileError&) {
        return {};
    }
}

bool uses(const Loaded& loaded, const fs::path& target) {
    const std::string name = files::Path(target).name();
    const fs::path replaced = files::native(files::File(target).identity());
    return std::ranges::any_of(loaded.files, [&](const files::File& file) {
        std::error_code missing;
        if (fs::equivalent(files::native(file.identity()), replaced, missing))
            return true;
        // The load of a broken scene may have stopped before it came to the target, so a mention has to do.
        return !loaded.scene && startOf(file, limits::fileBytes).find(name) != std::string::npos;
    });
}

} // namespace

void requireExpendable(const fs::path& target, const load::Library& library, const files::Path& scene) {
    if (!files::File(target).exists())
        return;
    if (holdsInput(target))
        throw UsageError(quotePath(target) + " holds a recording, which would be lost; choose another name");
    const std::shared_ptr<load::Library> reachable = library.refreshed();
    for (const Loaded* const loaded : reachable->loadAll(scene)) {
        if (uses(*loaded, target))
            throw UsageError(quotePath(target) + " is used by " + quotePath(loaded->files.front().path()) +
                             ", and would be lost; choose another name");
    }
}

bool holdsInput(const fs::path& file) {
    constexpr std::size_t enough = std::size_t{64} * 1024;
    const load::Script script = load::parseScript(file, startOf(files::File(file), enough));
    return script.seed || !script.inputs.empty();
}

} // namespace sp::app
