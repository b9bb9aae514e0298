#include "engine/scene/sheet.hpp"

#include "engine/base/text.hpp"
#include "engine/picture/cache.hpp"

#include <algorithm>

namespace sp {

bool Sheet::isSolid(Cell cell, Vec share) const {
    if (isPlaceholder())
        return true;
    const auto pixel = [](double part, Index side) { return std::min(static_cast<Index>(part * side), side - 1); };
    const Frame frame = frames[indexOf(cell)];
    const Extent size = frameSize(cell);
    return picture::Cache::shared().isSolid(pictures[frame.picture], frame.cut, pixel(share.x, size.width),
                                            pixel(share.y, size.height));
}

std::string Sheet::whyNoFrame(std::string_view id, std::string_view name) const {
    const std::string hint = clips ? clips->hintAt(name) : "";
    if (hint.empty())
        return "the frames of " + quote(id) + " have no names; choose them by number, with r, c1 and c2";
    return "the sheet " + quote(id) + " has no frame or animation " + quote(name) + hint;
}

} // namespace sp
