#pragma once

#include <cstddef>
#include <functional>

namespace sp::picture {

/// How many of some pictures have been decoded.
struct Progress {
    std::size_t done = 0;
    std::size_t total = 0;

    [[nodiscard]] bool isComplete() const { return done == total; }
};

/// May be empty.
using ProgressReport = std::function<void(Progress)>;

} // namespace sp::picture
