#pragma once

#include "engine/base/time.hpp"
#include "engine/picture/image.hpp"

#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace sp {

/// Frames of a sheet in the order in which they play.
struct Clip {
    std::vector<Index> frames;
    /// When each of them starts, and then when the last one ends. Empty if the file gives no durations.
    std::vector<Time> starts;
    /// Its frames are not all of one size.
    bool isUneven = false;
    /// The `frame` that names it; empty for all of a sheet's frames.
    std::string name{};
};

/// Whether `name` is `pattern` with any text in place of each `*`.
bool matchesPattern(std::string_view name, std::string_view pattern);

/// The frames of a sheet that is not a grid, and all that the property `frame` can name among them.
class Clips {
public:
    struct Frame {
        /// Empty in a GIF or WebP.
        std::string name;
        Extent size;
        /// 0 for all frames, or for none.
        Time duration = 0;
    };

    /// An Aseprite tag or a TexturePacker animation: runs of neighbouring frames, each forwards or backwards.
    struct Sequence {
        struct Run {
            Index from;
            Index to;
        };

        std::string name;
        std::vector<Run> runs;
    };

    Clips(std::vector<Frame> frames, std::vector<Sequence> sequences);

    /// Every frame, in order.
    [[nodiscard]] const Clip& all() const { return all_; }
    [[nodiscard]] const std::string& nameOf(Index frame) const { return frames_[frame].name; }
    /// A sequence, else a frame with or without its extension, else the frames that match a pattern; or null. The clip
    /// is made the first time, and lasts as long as this object. Any thread may ask.
    [[nodiscard]] const Clip* find(std::string_view name) const;
    /// `; did you mean "x"?`, or nothing.
    [[nodiscard]] std::string hintAt(std::string_view name) const;
    /// How many frames find() has had to look at or list so far.
    [[nodiscard]] std::size_t effort() const;

private:
    [[nodiscard]] std::vector<Index> framesNamed(std::string_view name) const;
    [[nodiscard]] Clip clipOf(std::vector<Index> frames) const;

    std::vector<Frame> frames_;
    std::vector<Sequence> sequences_;
    std::map<std::string_view, Index> frameByName_;
    std::map<std::string_view, const Sequence*> sequenceByName_;
    Clip all_;

    mutable std::mutex mutex_;
    mutable std::map<std::string, Clip, std::less<>> found_;
    mutable std::size_t effort_ = 0;
};

} // namespace sp
