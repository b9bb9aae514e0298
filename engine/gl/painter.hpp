#pragma once

#include "engine/draw/damage.hpp"
#include "engine/gl/programs.hpp"
#include "engine/gl/texture.hpp"

#include <span>

namespace sp::gl {

/// Draws draw lists, in the OpenGL that WebGL 2 also runs. Throws std::runtime_error for what the driver cannot do.
class Painter {
public:
    Painter();

    /// Whether the driver is Mesa's software rasteriser.
    [[nodiscard]] static bool isSoftware();
    /// The side of the largest texture that the driver makes.
    [[nodiscard]] static Index largestTexture();

    /// Into the framebuffer that is bound, which is of this size.
    void draw(const draw::DrawList& list, Extent target);
    /// The same, where that holds the frame before.
    void repair(const draw::DrawList& list, const draw::Repair& repair, Extent target);
    /// To the framebuffer that is bound, which is of its size. The areas are like a Repair's.
    void copy(Texture& texture, std::span<const PixelRect> areas);

    /// What lists know as Origin::LastScene.
    void setLastScene(Texture texture) { lastScene_ = std::move(texture); }

private:
    void begin(const draw::DrawList& list, std::span<const draw::Corners> quads, Extent target);
    void updatePages(const draw::DrawList& list);
    void sendQuads(std::span<const draw::Corners> quads);
    void use(const draw::DrawList& list, const draw::Brush& brush, Extent target);
    void enterDepth(std::size_t depth, Extent target);
    void end();

    Programs programs_;
    Table<draw::PageId, Texture> pages_;
    Handle layout_ = Handle::vertexArray();
    Handle vertices_ = Handle::buffer();
    Handle indices_ = Handle::buffer();
    /// How many quads `indices_` serves.
    Index indexedQuads_ = 0;
    /// By depth, less one.
    std::vector<Texture> layers_;
    Handle layerFramebuffer_ = Handle::framebuffer();
    Texture lastScene_;
    bool isSoftware_ = isSoftware();

    // While a frame is drawn.
    GLuint outermost_ = 0;
    const draw::Brush* brush_ = nullptr;
};

} // namespace sp::gl
