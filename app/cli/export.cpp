#include "app/cli/commands.hpp"
#include "app/export/targets.hpp"
#include "app/io/output.hpp"
#include "app/platform/bundled.hpp"
#include "engine/base/text.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <array>

namespace sp::app {
namespace {

struct ExportTarget {
    /// What `--for` says to ask for it.
    std::string_view system;
    /// What the output's name ends in to ask for it; empty if it makes a folder.
    std::string_view extension;
    void (*make)(const GatheredGame&, const std::filesystem::path&);
};

constexpr std::array exportTargets = {
    ExportTarget{"", ".zip", exportPack},
    ExportTarget{"windows", "", exportWindows},
    ExportTarget{"web", "", exportSite},
    ExportTarget{"web", ".html", exportPage},
};

const ExportTarget& targetOf(const ExportOptions& options) {
    const std::string extension = files::Path(options.output).extension();
    const bool isFile =
        !extension.empty() && std::ranges::count(exportTargets, extension, &ExportTarget::extension) > 0;
    std::string ways;
    for (const ExportTarget& target : exportTargets) {
        if (isFile ? target.extension == extension && (options.system.empty() || options.system == target.system)
                   : target.extension.empty() && options.system == target.system)
            return target;
        ways += ways.empty() ? "" : ", or ";
        ways += target.extension.empty() ? "--for " + std::string(target.system) + " -o FOLDER"
                                         : "-o NAME" + std::string(target.extension);
    }
    throw UsageError("export takes " + ways);
}

} // namespace

bool exportGame(const ExportOptions& options) {
    const ExportTarget& target = targetOf(options);
    const GatheredGame game = gather(orBundled(options.scene), showProgressOfCheck());
    target.make(game, options.output);
    spdlog::info("exported {} to {}", quote(game.rooms.front().scene->title), quotePath(options.output));
    return true;
}

} // namespace sp::app
