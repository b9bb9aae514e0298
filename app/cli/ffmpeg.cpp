#include "app/cli/ffmpeg.hpp"

#include "engine/base/text.hpp"

#include <fmt/format.h>

namespace sp::app {

FfmpegEncoder::FfmpegEncoder(Extent size, double framesPerSecond, const Arguments& encoding,
                             const PendingFile& output) {
    Arguments command = {"ffmpeg", "-nostdin", "-y", "-loglevel", "error", "-xerror"};
    command.insert(command.end(),
                   {"-f", "rawvideo", "-pix_fmt", "rgba", "-s", fmt::format("{}x{}", size.width, size.height)});
    command.insert(command.end(), {"-r", formatNumber(framesPerSecond, 6), "-i", "pipe:0"});
    command.insert(command.end(), encoding.begin(), encoding.end());
    command.push_back(argumentFor(output));
    try {
        process_.emplace(std::move(command));
    } catch (const std::system_error& error) {
        throw Failure("films need ffmpeg, which cannot be run (" + error.code().message() +
                      "); install it, on Debian with: apt-get install ffmpeg");
    }
}

// Ctrl+C at a terminal ends ffmpeg too, so in both of these an interrupt is looked for before ffmpeg is blamed.

void FfmpegEncoder::write(std::span<const Color> pixels) {
    const std::size_t written = std::fwrite(pixels.data(), sizeof(Color), pixels.size(), process_->input());
    stopIfInterrupted();
    if (written != pixels.size())
        throw Failure("ffmpeg stopped early, so no film was written");
}

void FfmpegEncoder::finish() {
    const bool succeeded = process_->finish();
    stopIfInterrupted();
    if (!succeeded)
        throw Failure("ffmpeg failed, so no film was written");
}

void stopIfInterrupted() {
    if (wasInterrupted())
        throw Failure("interrupted, so no film was written");
}

} // namespace sp::app
