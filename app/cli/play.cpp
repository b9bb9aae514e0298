#include "app/cli/headless_run.hpp"
#include "app/io/output.hpp"
#include "app/platform/bundled.hpp"
#include "app/platform/user.hpp"
#include "app/shell/disk_storage.hpp"
#include "app/shell/player.hpp"
#include "app/shell/workers.hpp"
#include "engine/base/text.hpp"
#include "engine/pack/pack.hpp"

#include <random>

namespace sp::app {
namespace {

/// A scene that loads within this time has its window open at the right size. For a slower one, the window opens first
/// and shows the progress.
constexpr std::chrono::milliseconds quickLoad{300};

WindowOptions windowFor(const PlayOptions& options) {
    WindowOptions window = options;
    window.fullscreen |= options.kiosk && !options.size;
    if (options.kiosk)
        window.audience = Audience::Visitor;
    else if (pack::isPack(options.run.scene) && !options.tools)
        window.audience = Audience::Owner;
    return window;
}

std::string systemLocale() {
    try {
        return load::parseLocale(userLanguage());
    } catch (const expr::Error&) { // `C`, say
        return "en";
    }
}

} // namespace

bool play(const PlayOptions& options) {
    if (!options.record.empty() && equalIgnoringCase(options.record.extension().string(), ".xml"))
        throw UsageError("--record: " + quotePath(options.record) + " is named like a scene, and would be overwritten");
    if (options.record == "-")
        throw UsageError("--record: it must be a file, as a rewind rewrites it");
    load::Script script = readScript(options.run.input);
    // A recording without a seed replays as it does in `trace`. Other seeds are short enough to type.
    const Seed picked = options.run.input.empty() ? std::random_device{}() % 1'000'000 : 1;
    const WindowOptions window = windowFor(options);
    requireDisplay();
    Workers workers;
    Project project({.seed = options.run.seed.value_or(script.seed.value_or(picked)),
                     .inputs = std::move(script.inputs),
                     .recording = options.record,
                     .locale = options.run.locale.value_or(
                         script.locale.value_or(options.run.input.empty() ? systemLocale() : "en")),
                     .stored = std::move(script.stored),
                     .storageOf = [data = options.run.data](const Scene& first) { return diskStorage(data, first); },
                     .past = window.audience == Audience::Author ? Past::Kept : Past::Forgotten},
                    Clock::now, workers.executor());
    if (!options.run.scene.empty()) {
        const files::File file(orBundled(options.run.scene));
        project.open(file.path());
        // An author can mend a broken scene with the window open; a script or a mistyped name is told at once.
        const bool staysOpen = window.audience == Audience::Author && !options.exitAfter &&
                               file.version().status.kind == files::Status::Kind::Regular;
        project.waitUntilOpen(staysOpen ? std::optional(quickLoad) : std::nullopt);
        if (project.hasRecordingFailed() || (project.hasFailedLoad() && !staysOpen))
            throw Failure("");
        SceneView::prefetch(project); // so that pictures are decoded while the window opens
    }
    Player(project, workers.wakeup(), window).run();
    return !project.hasErrors();
}

} // namespace sp::app
