#include "app/export/targets.hpp"

#include "app/io/output.hpp"
#include "engine/base/text.hpp"
#include "engine/files/bundled.hpp"
#include "engine/files/native.hpp"
#include "engine/pack/pack.hpp"

#include <fmt/core.h>

namespace sp::app {
namespace fs = std::filesystem;

Contents packOf(const GatheredGame& game) {
    Contents contents = game.files;
    if (!contents.emplace(pack::manifestName, pack::manifestFor(game.rooms.front().name)).second)
        throw Failure("a pack needs the name " + quote(pack::manifestName) + " for itself; rename the game's file");
    if (!game.notices.empty())
        contents.emplace("NOTICES.txt", game.notices);

    std::uint64_t bytes = 0;
    for (const auto& [name, content] : contents)
        bytes += sizeOf(content);
    if (bytes > limits::packBytes || contents.size() > limits::filesInPack)
        throw Failure(fmt::format("the game is past the limit of a pack, which is {} files and {} MB",
                                  limits::filesInPack, limits::packBytes / limits::mebibyte));
    return contents;
}

Contents runtimeFor(const std::string& system) {
    const fs::path folder = files::native(files::dataFolder() / "runtimes" / system);
    Contents contents;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder, missing)) {
        if (entry.is_regular_file())
            contents.emplace(files::Path(entry.path().lexically_relative(folder)).text(), files::File(entry.path()));
    }
    if (contents.empty())
        throw Failure(fmt::format("this export needs the player as built for {0}, and that is not in {1}; build it "
                                  "with \"scripts/cross {0}\"",
                                  system, quotePath(folder)));
    return contents;
}

void requireReplaceable(const fs::path& output, const std::function<bool(const files::File&)>& isExport) {
    const files::File old(output);
    if (old.version().status.size > 0 && !isExport(old))
        throw Failure(quotePath(output) + " was not made by an export, or has been changed since, and would be lost; "
                                          "remove it or choose another name");
}

} // namespace sp::app
