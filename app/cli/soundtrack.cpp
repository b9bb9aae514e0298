#include "app/cli/soundtrack.hpp"

#include "app/cli/ffmpeg.hpp"
#include "engine/sound/mixer.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace sp::app {
namespace {

void append(const Stream& stream, std::span<const sound::Frame> frames) {
    write(stream.get(), {reinterpret_cast<const char*>(frames.data()), frames.size_bytes()}, "the film's sound");
}

void appendSilence(const Stream& stream, std::size_t frames) {
    const std::vector<sound::Frame> silence(4096);
    for (std::size_t done = 0; done < frames; done += silence.size())
        append(stream, std::span(silence).first(std::min(silence.size(), frames - done)));
}

} // namespace

/// It mixes from the start of the run, as what is heard at `from` may have begun at any time before.
bool writeSoundtrack(const HeadlessRun& run, Time from, Time until, const PendingFile& file) {
    const Stream stream = openForWriting(file.path(), files::Writing::Replace);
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
        // Nothing is written before the first sound, so that a silent film needs no room for its silence.
        if (!hasSound && std::ranges::any_of(frames, [](sound::Frame frame) { return frame != sound::Frame{}; })) {
            hasSound = true;
            appendSilence(stream, static_cast<std::size_t>(sound::framesIn(time) - sound::framesIn(from)));
        }
        if (hasSound)
            append(stream, frames);
    }
    return hasSound;
}

} // namespace sp::app
