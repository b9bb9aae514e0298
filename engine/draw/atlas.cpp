#include "engine/draw/atlas.hpp"

#include <stb_rect_pack.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>

namespace sp::draw {
namespace {

/// The white pixel and its border.
constexpr Index whiteSide = 3;
/// A page can only grow taller, so even a small one is wide enough to hold much.
constexpr Index leastWidth = 1024;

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

void Atlas::reset(std::uint64_t area, Index widest) {
    // Rectangles arrive in the order in which they are first drawn, not by size, so some room goes to waste.
    const double wanted = static_cast<double>(area) * 1.15;
    // Only with a power of two are texture coordinates exact, and only then does Mesa see that it can copy a backdrop.
    const Index width =
        std::min(std::bit_ceil(std::max({roundedUp(std::sqrt(wanted)), widest, leastWidth})), largestSide_);
    Extent size{width, roundedUp(wanted / width + whiteSide)};
    // A page of the same size keeps its texture, and a new texture takes longer to make than to fill.
    if (const Extent old = list_.pages.empty() ? Extent{} : list_.pages.front();
        old.width >= widest && old.area() >= size.area() && old.area() <= 4 * size.area())
        size = old;
    list_.pages.clear();
    list_.uploads.clear();
    packers_.clear();
    whites_.clear();
    addPage(size);
}

Spot Atlas::allocate(Extent size) {
    SP_ASSERT(size.width <= longestSide() && size.height <= longestSide());
    for (PageId page(0);; ++page) {
        if (page == list_.pages.nextId())
            addPage({std::max(list_.pages.back().width, size.width), roundedUp(size.height + whiteSide)});
        if (const std::optional<Spot> spot = packers_[page]->place(page, size)) {
            if (Index& height = list_.pages[page].height; spot->top + size.height > height)
                height = roundedUp(std::max<double>(spot->top + size.height, 1.25 * height));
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

Index Atlas::roundedUp(double side) const {
    constexpr double step = 64;
    return static_cast<Index>(std::min<double>(std::ceil(side / step) * step, largestSide_));
}

void Atlas::addPage(Extent size) {
    const PageId page = list_.pages.nextId();
    list_.pages.push_back(size);
    packers_.push_back(std::make_unique<Packer>(Extent{size.width, largestSide_}));
    auto white = std::make_shared<Image>(Extent{whiteSide, whiteSide});
    std::ranges::fill(white->pixels(), Color{});
    packers_.back()->place(page, white->size()); // the first rectangle goes in the corner
    upload(std::move(white), {0, 0, whiteSide, whiteSide}, {page, 0, 0});
    whites_.push_back({page, {}, {1, 1}, 1, 1, true});
}

} // namespace sp::draw
