#pragma once

#include "app/io/output.hpp"
#include "engine/math/random.hpp"
#include "engine/scene/input.hpp"

#include <span>

namespace sp::app {

/// Writes input as it happens, so that a killed player loses none. Everything throws Failure if it cannot write.
class Recorder {
public:
    Recorder(std::filesystem::path path, Seed seed, std::span<const Input> inputs);

    void add(const Input& input);
    /// Turns the last `count` events into comments: a rewind has undone them, but nothing recorded is lost.
    void undo(std::size_t count);

private:
    void replace(std::string_view text);

    std::filesystem::path path_;
    File file_;
};

} // namespace sp::app
