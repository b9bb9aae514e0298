#pragma once

#include "engine/scene/resource.hpp"

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

namespace sp::app {

/// Weighs a film's colours, for choosing the 256 of a GIF. Each counts by the frame that has most of it, and not by how
/// long it lasts, so that a flash of one frame is kept as well as the background is.
class ColorHistogram {
public:
    void addFrame(std::span<const Color> pixels);

    /// Every colour, repeated in proportion to its weight.
    [[nodiscard]] std::vector<Color> samples() const;

private:
    struct Count {
        /// The last frame that had the colour, and how many of its pixels did.
        std::uint32_t frame = 0;
        std::uint32_t inFrame = 0;
        std::uint32_t most = 0;
    };

    std::unordered_map<std::uint32_t, Count> counts_;
    std::uint32_t frames_ = 0;
};

} // namespace sp::app
