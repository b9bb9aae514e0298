#include "engine/draw/atlas.hpp"

#include <stb_rect_pack.h>

#include <algorithm>
#include <cmath>
#include <optional>

namespace sp::draw {
namespace {

/// The white pixel and its border.
constexpr Index whiteSide = 3;

} // namespace

class Atlas::Packer {
public:
    explicit Packer(Extent size) : skyline_(size.width) {
        stbrp_init_target(&state_, static_cast<int>(size.width), static_cast<int>(size.height), skyline_.data(),
                          static_cast<int>(skyline_.size()));
    }

    std::optional<Spot> place(PageId page, Extent size) {
        stbrp_rect rect{};
        rect.w = static_cast<stbrp_coord>(size.width);
        rect.h = static_cast<stbrp_coord>(size.height);
        if (stbrp_pack_rects(&state_, &rect, 1) == 0)
            return std::nullopt;
        return Spot{page, static_cast<Index>(rect.x), static_cast<Index>(rect.y)};
    }

private:
    std::vector<stbrp_node> skyline_;
    stbrp_context state_{};
};

Atlas::Atlas(DrawList& list, Index largestSide) : list_(list), largestSide_(largestSide) {}

Atlas::~Atlas() = default;

void Atlas::reset(std::uint64_t area, Extent largest) {
    // A page of the same size keeps its texture, and a new texture takes longer to make than to fill.
    Extent size = pageSizeFor(area, largest);
    if (const Extent old = list_.pages.empty() ? Extent{} : list_.pages.front();
        old.width >= size.width && old.height >= size.height && old.area() <= 4 * size.area())
        size = old;
    list_.pages.clear();
    list_.uploads.clear();
    packers_.clear();
    whites_.clear();
    areaToCome_ = area;
    addPage(size);
}

Spot Atlas::allocate(Extent size) {
    SP_ASSERT(size.width <= longestSide() && size.height <= longestSide());
    for (PageId page(0);; ++page) {
        if (page == list_.pages.nextId()) // later pages grow, so that there are never many
            addPage(pageSizeFor(std::max({areaToCome_, size.area(), list_.pages.front().area() / 4 * page}), size));
        if (const std::optional<Spot> spot = packers_[page]->place(page, size)) {
            areaToCome_ -= std::min(areaToCome_, size.area());
            return *spot;
        }
    }
}

Index Atlas::longestSide() const {
    return largestSide_ - whiteSide;
}

void Atlas::upload(std::shared_ptr<const Image> image, PixelRect from, Spot to) {
    list_.uploads.push_back({std::move(image), from, to.page, to.left, to.top});
}

void Atlas::cancelUploads(Spot corner, Extent size) {
    const PixelRect area{corner.left, corner.top, size.width, size.height};
    std::erase_if(list_.uploads, [&](const Upload& upload) {
        return upload.page == corner.page && area.contains(upload.left, upload.top);
    });
}

/// Rectangles arrive in the order in which they are first drawn, not by size, so a share of a page goes to waste.
Extent Atlas::pageSizeFor(std::uint64_t area, Extent largest) const {
    constexpr double slack = 1.3;
    constexpr Index step = 64;
    const auto roundedUp = [&](double side) {
        return static_cast<Index>(std::min<double>(std::ceil(side / step) * step, largestSide_));
    };
    const double wanted = static_cast<double>(area) * slack + 1;
    const Index width = roundedUp(std::max<double>(std::sqrt(wanted), largest.width));
    return {width, roundedUp(std::max<double>(wanted / width, largest.height + whiteSide))};
}

void Atlas::addPage(Extent size) {
    const PageId page = list_.pages.nextId();
    list_.pages.push_back(size);
    // The white pixel has the bottom rows to itself, where it is in nothing's way.
    packers_.push_back(std::make_unique<Packer>(Extent{size.width, size.height - whiteSide}));
    auto white = std::make_shared<Image>(Extent{whiteSide, whiteSide});
    std::ranges::fill(white->pixels(), Color{});
    upload(std::move(white), {0, 0, whiteSide, whiteSide}, {page, 0, size.height - whiteSide});
    whites_.push_back({page, {}, {1, 1}, 1, static_cast<float>(size.height - 2), true});
}

} // namespace sp::draw
