#include "engine/load/sheets/layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace sp::load {

void SheetLayout::addFrame(Frame frame) {
    if (frames.size() == limits::framesPerSheet)
        throw files::LimitError(fmt::format("it has more frames than the limit of {}", limits::framesPerSheet));
    // Packers write a frame that is all clear as one of no size.
    frame.cut.size = {std::max<Index>(frame.cut.size.width, 1), std::max<Index>(frame.cut.size.height, 1)};
    frames.push_back(std::move(frame));
}

std::int32_t signedPixels(double number, std::string_view what) {
    if (!(std::abs(number) <= limits::imageSide))
        throw files::LimitError(fmt::format("a frame's {} is past the limit of {} pixels", what, limits::imageSide));
    return static_cast<std::int32_t>(std::lround(number));
}

Index pixels(double number, std::string_view what) {
    if (number < 0)
        throw files::FileError(fmt::format("a frame's {} is negative; export the sheet again", what));
    return static_cast<Index>(signedPixels(number, what));
}

} // namespace sp::load
