#include "app/cli/run.hpp"
#include "app/platform/bundled.hpp"
#include "app/shell/player.hpp"
#include "engine/base/text.hpp"

#include <random>

namespace sp::app {

bool play(const PlayOptions& options) {
    if (!options.record.empty() && equalIgnoringCase(options.record.extension().string(), ".xml"))
        throw UsageError("--record: " + quotePath(options.record) + " is named like a scene, and would be overwritten");
    if (options.record == "-")
        throw UsageError("--record: it must be a file, as a rewind rewrites it");
    load::Script script = readScript(options.run.input);
    // A recording without a seed replays as it does in `trace`. Other seeds are short enough to type.
    const Seed picked = options.run.input.empty() ? std::random_device{}() % 1'000'000 : 1;
    // A single frame has nothing to reload, and the kernel takes 15 ms to give up a watch.
    Workspace workspace(options.run.seed.value_or(script.seed.value_or(picked)), options.exitAfter != 0);
    workspace.prepare(std::move(script.inputs), options.record);
    requireDisplay();
    if (!options.run.scene.empty()) {
        const std::filesystem::path file = orBundled(options.run.scene);
        workspace.open(file);
        // An author can mend a broken scene with the window open; a script or a mistyped name is told at once.
        std::error_code missing;
        if (workspace.hasErrors() && (options.exitAfter || !std::filesystem::is_regular_file(file, missing)))
            return false;
    }
    Player(workspace, options).run();
    return !workspace.hasErrors();
}

} // namespace sp::app
