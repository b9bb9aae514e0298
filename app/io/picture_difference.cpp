#include "app/io/picture_difference.hpp"

#include "app/io/output.hpp"
#include "engine/language/colors.hpp"

#include <fmt/core.h>

namespace sp::app {
namespace {

/// Out of 255. Blending rounds by a little anywhere, and edges are placed a little apart on a few pixels.
constexpr double rounding = 3;
constexpr double atEdges = 32;
constexpr double shareOfEdges = 0.01;

} // namespace

std::optional<PictureDifference> compare(const Image& expected, const Image& frame) {
    PictureDifference difference{Image(frame.size()), {}};
    std::size_t differing = 0;
    double most = 0;
    for (Index y = 0; y < frame.height(); ++y) {
        for (Index x = 0; x < frame.width(); ++x) {
            const Color shown = frame.row(y)[x];
            const double apart =
                x < expected.width() && y < expected.height() ? distance(expected.row(y)[x], shown) : 255;
            most = std::max(most, apart);
            differing += apart > rounding ? 1 : 0;
            difference.picture.row(y)[x] = apart > rounding ? Color{255, 0, 255} : mix(shown, {0, 0, 0}, 0.7);
        }
    }
    if (expected.size() != frame.size())
        difference.words = fmt::format("the picture is {}x{}, but the frame is {}x{}", expected.width(),
                                       expected.height(), frame.width(), frame.height());
    else if (most > atEdges || static_cast<double>(differing) > shareOfEdges * static_cast<double>(frame.size().area()))
        difference.words =
            fmt::format("the frame differs in {}, by up to {} of 255", counted(differing, "pixel"), most);
    return difference.words.empty() ? std::nullopt : std::optional(std::move(difference));
}

} // namespace sp::app
