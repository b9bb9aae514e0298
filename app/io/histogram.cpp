#include "app/io/histogram.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace sp::app {

void ColorHistogram::addFrame(std::span<const Color> pixels) {
    ++frames_;
    for (auto run = pixels.begin(); run != pixels.end();) {
        const auto end = std::find_if(run, pixels.end(), [&](Color color) { return color != *run; });
        Count& count = counts_[std::bit_cast<std::uint32_t>(*run)];
        count.inFrame = (count.frame == frames_ ? count.inFrame : 0) + static_cast<std::uint32_t>(end - run);
        count.frame = frames_;
        count.most = std::max(count.most, count.inFrame);
        run = end;
    }
}

std::vector<Color> ColorHistogram::samples() const {
    std::vector<Color> all;
    // The square root lets a small spark compete with a large sky, and keeps the samples few.
    for (const auto& [color, count] : counts_)
        all.insert(all.end(), static_cast<std::size_t>(std::sqrt(count.most)), std::bit_cast<Color>(color));
    std::ranges::sort(all, {},
                      [](Color color) { return std::bit_cast<std::uint32_t>(color); }); // for the same GIF everywhere
    return all;
}

} // namespace sp::app
