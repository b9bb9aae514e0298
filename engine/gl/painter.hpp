#pragma once

#include "engine/draw/draw_list.hpp"
#include "engine/gl/programs.hpp"

namespace sp::gl {

/// Draws draw lists, in the OpenGL that WebGL 2 also runs. Throws std::runtime_error for what the driver cannot do.
class Painter {
public:
    Painter();

    /// The side of the largest texture that the driver makes.
    [[nodiscard]] static Index largestTexture();

    /// Into the framebuffer that is bound, which is of this size.
    void draw(const draw::DrawList& list, Extent target);
    /// Into a framebuffer of its own, and from there into memory.
    Image capture(const draw::DrawList& list, Extent size);
    /// Into the texture that later lists know as Origin::LastScene.
    void keepAsLastScene(const draw::DrawList& list, Extent size);

private:
    struct Texture {
        Handle handle;
        Extent size;
        GLint filter = 0;

        Texture() = default;
        /// Leaves it bound. Its pixels are undefined.
        explicit Texture(Extent wanted);

        /// Binds it.
        void use(GLint wanted);
    };

    static void resize(Texture& page, Extent size);
    void updatePages(const draw::DrawList& list);
    void sendQuads(const draw::DrawList& list);
    void drawBatches(const draw::DrawList& list, Extent target);
    /// Directs drawing to a depth of layers, of which 0 is `outermost`.
    void enterDepth(std::size_t depth, GLuint outermost, Extent target);
    void drawBatch(const draw::DrawList& list, const draw::Batch& batch);

    Programs programs_;
    Table<draw::PageId, Texture> pages_;
    Handle layout_ = Handle::vertexArray();
    Handle vertices_ = Handle::buffer();
    Handle indices_ = Handle::buffer();
    /// How many quads `indices_` serves.
    Index indexedQuads_ = 0;
    Texture canvas_;
    /// By depth, less one.
    std::vector<Texture> layers_;
    Handle layerFramebuffer_ = Handle::framebuffer();
    Texture lastScene_;
    bool isSoftware_;
};

} // namespace sp::gl
