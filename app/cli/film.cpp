#include "app/cli/film.hpp"

#include "app/cli/ffmpeg.hpp"
#include "app/cli/shoot.hpp"
#include "app/cli/soundtrack.hpp"
#include "app/io/histogram.hpp"
#include "app/io/progress.hpp"
#include "engine/sound/frame.hpp"

#include <spdlog/spdlog.h>

#include <cmath>
#include <functional>

namespace sp::app {
namespace {

using Arguments = FfmpegEncoder::Arguments;

/// A GIF's delays are whole hundredths of a second, and browsers take a delay of one hundredth for ten.
constexpr double usualGifRate = 25;
constexpr double fastestGifRate = 50;
constexpr double usualVideoRate = 30;

double frameRateFor(FilmFormat format, std::optional<double> asked) {
    if (format != FilmFormat::Gif)
        return asked.value_or(usualVideoRate);
    if (asked > fastestGifRate)
        spdlog::warn("browsers slow down a GIF of more than {0} frames a second, so this one has {0}", fastestGifRate);
    return std::min(asked.value_or(usualGifRate), fastestGifRate);
}

/// Draws a run's frames in order, as often as it is asked to.
class FrameRenderer {
public:
    FrameRenderer(const HeadlessRun& run, const RenderOptions& options, Extent size, double framesPerSecond)
        : run_(run), options_(options), size_(size), framesPerSecond_(framesPerSecond) {
        const Time length = options.until.value_or(0) - options.from;
        const double frames = std::ceil(toMilliseconds(length) / 1000 * framesPerSecond - 1e-9);
        frames_ = std::max<std::size_t>(static_cast<std::size_t>(frames), 1);
    }

    /// Returns the game at the last frame. `step` is the progress bar's word for one.
    Game renderAll(const std::string& step, const std::function<void(std::span<const Color>)>& consume) {
        ProgressBar progress(step, standardErrorIsTerminal());
        Shoot shoot(run_, options_, renderer_);
        for (std::size_t frame = 0; frame < frames_; ++frame) {
            const Time time = options_.from + fromMilliseconds(static_cast<double>(frame) * 1000 / framesPerSecond_);
            consume(shoot.frameAt(time, size_).pixels());
            progress.show(frame + 1, frames_);
        }
        return shoot.game();
    }

private:
    const HeadlessRun& run_;
    const RenderOptions& options_;
    Extent size_;
    double framesPerSecond_;
    std::size_t frames_;
    render::Renderer renderer_;
};

/// Chooses a GIF's colours in a pass of its own; in one pass, ffmpeg would hold the whole film in memory.
void writePalette(FrameRenderer& frames, const PendingFile& palette) {
    constexpr unsigned side = 64; // the samples go to ffmpeg as frames of this size
    constexpr std::size_t area = std::size_t{side} * side;
    FfmpegEncoder encoder({side, side}, 1, {"-vf", "palettegen", "-f", "image2pipe", "-c:v", "png"}, palette);
    ColorHistogram histogram;
    frames.renderAll("colours of frame", [&](std::span<const Color> pixels) { histogram.addFrame(pixels); });
    std::vector<Color> samples = histogram.samples();
    for (std::size_t repeated = 0; samples.size() % area != 0; ++repeated)
        samples.push_back(samples[repeated]);
    encoder.write(samples);
    encoder.finish();
}

Arguments encodingFor(FilmFormat format, const PendingFile& palette) {
    // yuv420p needs even sides, and players guess the colour space from the size unless they are told.
    const std::string toVideo = "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p";
    switch (format) {
    case FilmFormat::Mp4: return {"-vf", toVideo, "-colorspace", "bt709", "-crf", "18", "-movflags", "+faststart"};
    case FilmFormat::Webm:
        return {"-vf", toVideo, "-colorspace", "bt709", "-crf", "28", "-b:v", "0", "-cpu-used", "4", "-row-mt", "1"};
    case FilmFormat::Gif: break;
    }
    const std::string toPalette = "paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle";
    return {"-f", "png_pipe", "-i", FfmpegEncoder::argumentFor(palette), "-lavfi", toPalette};
}

Arguments withSound(const Arguments& encoding, const PendingFile& soundtrack) {
    Arguments all = {"-f",   "f32le", "-ar", std::to_string(sound::mixRate),
                     "-ac",  "2",     "-i",  FfmpegEncoder::argumentFor(soundtrack),
                     "-b:a", "192k"};
    all.insert(all.end(), encoding.begin(), encoding.end());
    return all;
}

} // namespace

std::optional<FilmFormat> filmFormatOf(const files::Path& file) {
    const std::string extension = file.extension();
    if (extension == ".gif")
        return FilmFormat::Gif;
    if (extension == ".mp4")
        return FilmFormat::Mp4;
    if (extension == ".webm")
        return FilmFormat::Webm;
    return std::nullopt;
}

Game renderFilm(const HeadlessRun& run, FilmFormat format, const RenderOptions& options) {
    deferInterrupts();
    PendingFile output(options.output);
    const PendingFile scratch(options.output); // for the palette or the sound; it is never committed
    const Extent size = options.size.value_or(Extent{run.scene().width, run.scene().height});
    const double framesPerSecond = frameRateFor(format, options.framesPerSecond);
    FrameRenderer frames(run, options, size, framesPerSecond);
    if (format == FilmFormat::Gif)
        writePalette(frames, scratch);
    Arguments encoding = encodingFor(format, scratch);
    if (format != FilmFormat::Gif && writeSoundtrack(run, options.from, options.until.value_or(0), scratch))
        encoding = withSound(encoding, scratch);

    FfmpegEncoder encoder(size, framesPerSecond, encoding, output);
    Game game = frames.renderAll("frame", [&](std::span<const Color> pixels) { encoder.write(pixels); });
    encoder.finish();
    output.commit();
    return game;
}

} // namespace sp::app
