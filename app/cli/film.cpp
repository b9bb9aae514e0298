#include "app/cli/film.hpp"

#include "app/platform/process.hpp"
#include "engine/base/text.hpp"
#include "engine/render/renderer.hpp"

#include <fmt/core.h>

namespace sp::app {
namespace {

using Words = std::vector<std::string>;

/// Redraws itself on a terminal; in a log it leaves a line for each tenth.
class ProgressBar {
public:
    explicit ProgressBar(std::size_t total) : total_(total) {}
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { writeMessages(isTerminal_ && shown_ > 0 ? "\n" : ""); }

    void show(std::size_t done) {
        constexpr std::size_t width = 40;
        const std::size_t percent = done * 100 / total_;
        if (percent < shown_ + (isTerminal_ ? 1 : 10) && done < total_)
            return;
        shown_ = percent;
        writeMessages(fmt::format("{}[{:<{}}] {:3}%  frame {} of {}{}", isTerminal_ ? "\r" : "",
                                  std::string(percent * width / 100, '#'), width, percent, done, total_,
                                  isTerminal_ ? "" : "\n"));
    }

private:
    std::size_t total_;
    std::size_t shown_ = 0;
    bool isTerminal_ = standardErrorIsTerminal();
};

/// So that ffmpeg never takes a name for an option or an address.
std::string asFile(const PendingFile& file) {
    return "file:" + file.path().string();
}

class Camera {
public:
    Camera(const Run& run, const RenderOptions& options, double framesPerSecond)
        : run_(run), framesPerSecond_(framesPerSecond) {
        const Scene& scene = *run.library()->load(run.file()).scene;
        const Size size = options.size.value_or(Size{scene.width, scene.height});
        size_ = {size.width, size.height};
        const double frames = std::ceil(toMilliseconds(options.until.value_or(0)) / 1000 * framesPerSecond - 1e-9);
        frames_ = std::max<std::size_t>(static_cast<std::size_t>(frames), 1);
    }

    [[nodiscard]] std::size_t frames() const { return frames_; }

    /// Feeds every `stride`-th frame to an ffmpeg that has these output options.
    Game shoot(const Words& encoding, const PendingFile& output, std::size_t stride, ProgressBar* progress) {
        Words command = {"ffmpeg",   "-nostdin",
                         "-y",       "-loglevel",
                         "error",    "-xerror",
                         "-f",       "rawvideo",
                         "-pix_fmt", "rgba",
                         "-s",       fmt::format("{}x{}", size_.x, size_.y),
                         "-r",       formatNumber(framesPerSecond_, 6),
                         "-i",       "pipe:0"};
        command.insert(command.end(), encoding.begin(), encoding.end());
        command.push_back(asFile(output));
        const std::unique_ptr<Child> ffmpeg = launch(std::move(command));

        Game game = run_.start();
        for (std::size_t frame = 0; frame < frames_ && !wasInterrupted(); frame += stride) {
            const Time time = fromMilliseconds(static_cast<double>(frame) * 1000 / framesPerSecond_);
            while (game.now() < time && !wasInterrupted())
                game.advance(std::min(time, game.now() + 1000 * millisecond), run_.inputs());
            const sf::Image image = renderer_.capture(game.world(), std::min(time, game.now()), size_);
            const std::size_t bytes = std::size_t{size_.x} * size_.y * 4;
            if (std::fwrite(image.getPixelsPtr(), 1, bytes, ffmpeg->input()) != bytes && !wasInterrupted())
                throw Failure("ffmpeg stopped early, so no film was written");
            if (progress != nullptr)
                progress->show(frame + 1);
        }
        const bool succeeded = !wasInterrupted() && ffmpeg->finish();
        if (!succeeded || wasInterrupted())
            throw Failure(wasInterrupted() ? "interrupted, so no film was written"
                                           : "ffmpeg failed, so no film was written");
        return game;
    }

private:
    static std::unique_ptr<Child> launch(Words command) {
        try {
            return std::make_unique<Child>(std::move(command));
        } catch (const std::system_error& error) {
            throw Failure("films need ffmpeg, which cannot be run (" + error.code().message() +
                          "); install it, on Debian with: apt-get install ffmpeg");
        }
    }

    const Run& run_;
    double framesPerSecond_;
    sf::Vector2u size_;
    std::size_t frames_;
    render::Renderer renderer_;
};

} // namespace

bool isFilmExtension(std::string_view extension) {
    return extension == ".gif" || extension == ".mp4" || extension == ".webm";
}

Game renderFilm(const Run& run, const RenderOptions& options) {
    const std::string extension = toLower(options.output.extension().string());
    deferInterrupts();
    PendingFile output(options.output);
    // A GIF's delays are whole hundredths of a second.
    Camera camera(run, options, options.framesPerSecond.value_or(extension == ".gif" ? 25 : 30));

    std::optional<PendingFile> palette;
    // Players guess the colour space from the size unless they are told, and yuv420p needs even sides.
    Words encoding = {"-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p", "-colorspace",
                      "bt709"};
    if (extension == ".gif") {
        // The colours are picked in a pass of their own; in one pass, ffmpeg would hold the whole film in memory.
        constexpr std::size_t samples = 40;
        palette.emplace(std::filesystem::path(options.output).replace_extension(".palette"));
        camera.shoot({"-vf", "palettegen", "-f", "image2pipe", "-c:v", "png"}, *palette, camera.frames() / samples + 1,
                     nullptr);
        encoding = {"-f",     "png_pipe",
                    "-i",     asFile(*palette),
                    "-lavfi", "paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle"};
    } else if (extension == ".mp4") {
        encoding.insert(encoding.end(), {"-crf", "18", "-movflags", "+faststart"});
    } else {
        encoding.insert(encoding.end(), {"-crf", "28", "-b:v", "0", "-cpu-used", "4", "-row-mt", "1"});
    }
    ProgressBar progress(camera.frames());
    Game game = camera.shoot(encoding, output, 1, &progress);
    output.commit();
    return game;
}

} // namespace sp::app
