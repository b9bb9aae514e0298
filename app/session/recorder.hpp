#pragma once

#include "engine/files/file.hpp"
#include "engine/math/random.hpp"
#include "engine/scene/input.hpp"

#include <filesystem>
#include <span>
#include <string_view>

namespace sp::app {

/// Writes input as it happens, so that a killed player loses none. It writes only to a file that is as it left it.
/// Everything throws Failure otherwise, or if it cannot write; the file then still ends in a whole line.
class Recorder {
public:
    /// An older recording at `path` is kept under another name. Any other file there is refused, unless it is empty.
    Recorder(std::filesystem::path path, Seed seed, std::span<const Input> inputs);

    void add(const Input& input);
    /// Turns the last `count` events into comments: a rewind has undone them, but nothing recorded is lost.
    void undo(std::size_t count);

private:
    void requireUntouched() const;

    std::filesystem::path path_;
    /// As it was last written.
    files::File written_;
};

} // namespace sp::app
