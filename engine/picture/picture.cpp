#include "engine/picture/picture.hpp"

#include "engine/base/assert.hpp"

#include <algorithm>
#include <tuple>

namespace sp::picture {

Picture::Picture(files::File file, Extent size, Index stills, std::vector<Cut> cuts)
    : file_(std::move(file)), size_(size), stills_(stills), cuts_(std::move(cuts)) {
    SP_ASSERT(std::ranges::is_sorted(cuts_, {}, &Cut::still));
    constexpr std::uint64_t overheadPerFrame = 128;
    constexpr std::uint64_t fnvPrime = 0x100000001b3;
    std::uint64_t cutPixels = 0;
    cutsHash_ = cuts_.size();
    for (const Cut& cut : cuts_) {
        SP_ASSERT(cut.still < stills && cut.area.right() <= size.width && cut.area.bottom() <= size.height);
        cutPixels += cut.area.size().area();
        for (const Index number :
             {cut.still, cut.area.left, cut.area.top, cut.area.width, cut.area.height, cut.size.width, cut.size.height,
              static_cast<Index>(cut.offsetX), static_cast<Index>(cut.offsetY), Index{cut.isRotated}})
            cutsHash_ = (cutsHash_ ^ number) * fnvPrime;
    }
    bytes_ =
        std::max(cutPixels, size.area()) * sizeof(Color) + (cuts_.size() > 1 ? cuts_.size() * overheadPerFrame : 0);
}

bool Picture::operator<(const Picture& other) const {
    return std::tie(cutsHash_, file_.version(), file_.source()) <
           std::tie(other.cutsHash_, other.file_.version(), other.file_.source());
}

} // namespace sp::picture
