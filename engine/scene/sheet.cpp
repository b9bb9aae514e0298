#include "engine/scene/sheet.hpp"

#include "engine/base/text.hpp"
#include "engine/picture/cache.hpp"

#include <algorithm>

namespace sp {

Slices::Slices(Index slice, Index frameSide, double length) {
    const double side = frameSide;
    const double edge = std::min(slice, (frameSide - 1) / 2);
    const double drawn = std::min(edge, length / 2);
    inFrame = {0, edge, side - edge, side};
    stretched = {0, drawn, length - drawn, length};
}

double Slices::toFrame(double place) const {
    const std::size_t part = place < stretched[1] ? 0 : place < stretched[2] ? 1 : 2;
    const double share = (place - stretched[part]) / (stretched[part + 1] - stretched[part]);
    return inFrame[part] + share * (inFrame[part + 1] - inFrame[part]);
}

bool Sheet::isSolid(Cell cell, Vec point, Vec size) const {
    if (isPlaceholder())
        return true;
    const auto pixel = [&](double place, double length, Index side) {
        return std::min(static_cast<Index>(Slices(slice, side, length).toFrame(place)), side - 1);
    };
    const Frame frame = frames[indexOf(cell)];
    const Extent whole = frameSize(cell);
    return picture::Cache::shared().isSolid(pictures[frame.picture], frame.cut, pixel(point.x, size.x, whole.width),
                                            pixel(point.y, size.y, whole.height));
}

std::string Sheet::whyNoFrame(std::string_view id, std::string_view name) const {
    const std::string hint = clips ? clips->hintAt(name) : "";
    if (hint.empty())
        return "the frames of " + quote(id) + " have no names; choose them by number, with r, c1 and c2";
    return "the sheet " + quote(id) + " has no frame or animation " + quote(name) + hint;
}

} // namespace sp
