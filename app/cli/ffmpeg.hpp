#pragma once

#include "app/platform/process.hpp"
#include "engine/picture/image.hpp"
#include "engine/scene/resource.hpp"

#include <optional>
#include <span>

namespace sp::app {

/// An ffmpeg process that is fed raw frames and writes one file. Everything throws Failure.
class FfmpegEncoder {
public:
    using Arguments = std::vector<std::string>;

    /// `encoding` is ffmpeg's options for the output.
    FfmpegEncoder(Extent size, double framesPerSecond, const Arguments& encoding, const PendingFile& output);

    void write(std::span<const Color> pixels);
    /// Waits until the file is whole.
    void finish();

    /// A file as an argument, in a form that ffmpeg cannot take for an option or an address.
    static std::string argumentFor(const PendingFile& file) { return "file:" + file.path().string(); }

private:
    std::optional<Child> process_;
};

/// Throws Failure once the user has pressed Ctrl+C, so that unfinished files are removed on the way out.
void stopIfInterrupted();

} // namespace sp::app
