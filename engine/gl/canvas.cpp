#include "engine/gl/canvas.hpp"

#include <algorithm>
#include <span>
#include <stdexcept>

namespace sp::gl {
namespace {

using Copying = draw::Damage::Copying;

/// The rectangle round a repair's areas, within the target.
PixelRect boundsOf(std::span<const PixelRect> areas, Extent target) {
    if (areas.empty())
        return {};
    const Index left = std::ranges::min(areas, {}, &PixelRect::left).left;
    const Index top = std::ranges::min(areas, {}, &PixelRect::top).top;
    const Index right = std::ranges::max(areas, {}, &PixelRect::right).right();
    const Index bottom = std::ranges::max(areas, {}, &PixelRect::bottom).bottom();
    return {left, top, std::min(right, target.width) - left, std::min(bottom, target.height) - top};
}

} // namespace

PixelRect Canvas::show(const draw::DrawList& list, Extent size, Contents contents) {
    const PixelRect whole{0, 0, size.width, size.height};
    const bool isUpToDate = std::exchange(hasShownLastFrame_, true) && contents == Contents::LastFrame;
    const draw::Repair* const repair =
        damage_.isWorthFinding() ? damage_.find(list, size, isUpToDate ? Copying::Changes : Copying::Whole) : nullptr;
    if (!damage_.pays()) {
        holdsLastFrame_ = false;
        painter_.draw(list, size);
        return whole;
    }
    texture_.resize(size);
    {
        const Attachment attachment(framebuffer_, texture_);
        update(list, repair);
    }
    const std::span<const PixelRect> areas =
        isUpToDate && repair != nullptr ? std::span(repair->areas) : std::span(&whole, 1);
    painter_.copy(texture_, areas);
    return boundsOf(areas, size);
}

Image Canvas::capture(const draw::DrawList& list, Extent size) {
    Image image(size);
    texture_.resize(size);
    const Attachment attachment(framebuffer_, texture_);
    update(list, damage_.find(list, size, Copying::Whole));
    hasShownLastFrame_ = false;
    glReadPixels(0, 0, asInt(size.width), asInt(size.height), GL_RGBA, GL_UNSIGNED_BYTE, image.bytes());
    for (Index y = 0; y < size.height / 2; ++y) // GL's rows run upwards
        std::swap_ranges(image.row(y), image.row(y + 1), image.row(size.height - 1 - y));
    for (Color& pixel : image.pixels()) // a driver's rounding can leave 254
        pixel.a = 255;
    return image;
}

void Canvas::keepAsLastScene(const draw::DrawList& list, Extent size) {
    Texture kept(size);
    const Attachment attachment(framebuffer_, kept);
    painter_.draw(list, size); // which may show the one before
    painter_.setLastScene(std::move(kept));
    forget();
}

void Canvas::update(const draw::DrawList& list, const draw::Repair* repair) {
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw std::runtime_error("the graphics driver cannot draw a picture of this size");
    if (!std::exchange(holdsLastFrame_, true) || repair == nullptr)
        return painter_.draw(list, texture_.size());
    painter_.repair(list, *repair, texture_.size());
    ++repairs_;
}

} // namespace sp::gl
