#include "app/cli/headless_run.hpp"
#include "app/platform/process.hpp"
#include "app/shell/player.hpp"
#include "app/shell/workers.hpp"
#include "engine/base/text.hpp"

#include <fmt/core.h>

namespace sp::app {
namespace {

constexpr Time warmUpTicks = 100;
constexpr unsigned warmUpFrames = 10;

/// The `,"name":value` fields for frames: the window's own loop, one tick a frame.
std::string timeFrames(const HeadlessRun& run, unsigned frames) {
    Workers workers;
    Project project({run.seed(), {run.inputs().begin(), run.inputs().end()}}, Clock::now, workers.executor());
    project.open(run.file());
    project.waitUntilOpen();
    Player player(project, workers.wakeup(), {}, Window::Pace::Unlimited);
    // The window draws no frame until the pictures have been decoded.
    const auto pictures = picture::Cache::shared().get(run.scene().pictures());
    const auto turn = [&] {
        player.invalidate();
        player.turn(std::chrono::microseconds(tickLength));
    };
    for (unsigned frame = 0; frame < warmUpFrames; ++frame)
        turn();
    double ownMilliseconds = 0;
    const Clock::time_point began = Clock::now();
    for (unsigned frame = 0; frame < frames; ++frame) {
        turn();
        ownMilliseconds += player.lastFrame().updateMilliseconds + player.lastFrame().composeMilliseconds;
    }
    return fmt::format(R"(,"frame_ms":{:.4f},"frame_cpu_ms":{:.4f},"draw_calls":{})", millisecondsSince(began) / frames,
                       ownMilliseconds / frames, player.lastFrame().drawCalls);
}

} // namespace

bool bench(const BenchOptions& options) {
    if (options.frames > 0)
        requireDisplay();
    const Clock::time_point began = Clock::now();
    const HeadlessRun run(options.run);
    const std::size_t sceneBytes = heapBytes();
    Game game = run.start();
    game.advance(0, run.inputs());
    const double loadMilliseconds = millisecondsSince(began);

    const auto tick = [&](Time ticks) {
        for (; ticks > 0; --ticks)
            game.advance(game.now() + tickLength, run.inputs());
    };
    tick(warmUpTicks);
    const Clock::time_point warm = Clock::now();
    tick(options.ticks);
    const double tickNanoseconds = millisecondsSince(warm) * 1e6 / options.ticks;
    const std::size_t worldBytes = std::max(heapBytes(), sceneBytes) - sceneBytes;

    const std::size_t objects = game.world().scene().objects.size();
    const auto each = static_cast<double>(std::max<std::size_t>(objects, 1));
    double checksum = 0;
    for (ObjectId object{0}; object < objects; ++object)
        checksum += game.world().pose(object, game.now())[Channel::X];
    const std::string frames = options.frames > 0 ? timeFrames(run, options.frames) : "";
    writeResult(fmt::format(R"({{"objects":{},"load_ms":{:.2f},"tick_ns_per_object":{:.5f}{},)"
                            R"("world_bytes_per_object":{:.0f},"peak_rss_mb":{:.1f},"checksum":{}}})"
                            "\n",
                            objects, loadMilliseconds, tickNanoseconds / each, frames,
                            static_cast<double>(worldBytes) / each, peakResidentMegabytes(), formatNumber(checksum)));
    return run.finish(game);
}

} // namespace sp::app
