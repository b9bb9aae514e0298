#include "engine/gl/canvas.hpp"

#include <algorithm>
#include <stdexcept>

namespace sp::gl {

void Canvas::show(const draw::DrawList& list, Extent size) {
    const draw::Repair* const repair = damage_.isWorthFinding() ? damage_.find(list, size) : nullptr;
    if (!damage_.pays()) {
        holdsLastFrame_ = false;
        return painter_.draw(list, size);
    }
    texture_.resize(size);
    {
        const Attachment attachment(framebuffer_, texture_);
        update(list, repair);
    }
    painter_.copy(texture_);
}

Image Canvas::capture(const draw::DrawList& list, Extent size) {
    Image image(size);
    texture_.resize(size);
    const Attachment attachment(framebuffer_, texture_);
    update(list, damage_.find(list, size));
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
