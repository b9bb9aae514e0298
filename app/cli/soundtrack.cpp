#include "app/cli/soundtrack.hpp"

#include "app/cli/ffmpeg.hpp"
#include "engine/sound/mixer.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace sp::app {

/// It mixes from the start of the run, as what is heard at `from` may have begun at any time before.
bool writeSoundtrack(const HeadlessRun& run, Time from, Time until, const PendingFile& file) {
    const File stream = openForWriting(file.path(), files::Writing::Replace);
    Game game = run.start();
    Journal journal;
    sound::Mixer mixer;
    std::vector<SoundLevel> levels;
    std::vector<sound::Frame> frames;
    bool hasSound = false;
    for (Time time = 0, next = 0; time < until; time = next) {
        stopIfInterrupted();
        game.advance(time / tickLength * tickLength, run.inputs(), &journal); // `from` may lie between two ticks
        game.world().soundLevels(levels);
        for (const std::string& problem : mixer.update({journal.cues, game.world().loops(), levels}))
            spdlog::warn("{}", problem);
        journal.cues.clear();

        const bool isUnheard = time < from && !mixer.isPlaying();
        next = std::min({game.nextStop(tickAtOrAfter(until), run.inputs()), time < from ? from : until,
                         isUnheard ? never : time + 1000 * millisecond});
        frames.resize(isUnheard ? 0 : static_cast<std::size_t>(sound::framesIn(next) - sound::framesIn(time)));
        mixer.mix(frames);
        if (time < from)
            continue;
        hasSound = hasSound || std::ranges::any_of(frames, [](sound::Frame frame) { return frame != sound::Frame{}; });
        write(stream.get(), {reinterpret_cast<const char*>(frames.data()), frames.size() * sizeof(sound::Frame)},
              "the film's sound");
    }
    return hasSound;
}

} // namespace sp::app
