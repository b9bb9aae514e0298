#pragma once

#include "engine/draw/damage.hpp"
#include "engine/gl/contents.hpp"
#include "engine/gl/painter.hpp"

namespace sp::gl {

/// Keeps the last frame in a texture, and draws only what has changed. A window's own buffer would not do, as a driver
/// may leave anything in it. Throws std::runtime_error for what the driver cannot do.
class Canvas {
public:
    /// Into the framebuffer that is bound, which is of this size. Returns what Renderer::draw() does.
    PixelRect show(const draw::DrawList& list, Extent size, Contents contents);
    Image capture(const draw::DrawList& list, Extent size);
    /// Into the texture that later lists know as Origin::LastScene.
    void keepAsLastScene(const draw::DrawList& list, Extent size);

    /// The next frame is drawn whole.
    void forget() { damage_.forget(); }
    /// How many frames have been drawn only in part.
    [[nodiscard]] std::size_t repairs() const { return repairs_; }

private:
    /// `repair` may be null.
    void update(const draw::DrawList& list, const draw::Repair* repair);

    Painter painter_;
    draw::Damage damage_;
    Texture texture_;
    bool holdsLastFrame_ = false;
    /// Rather than captured it.
    bool hasShownLastFrame_ = false;
    Handle framebuffer_ = Handle::framebuffer();
    std::size_t repairs_ = 0;
};

} // namespace sp::gl
