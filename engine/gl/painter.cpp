#include "engine/gl/painter.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace sp::gl {
namespace {

constexpr std::array<GLuint, 6> quadTriangles = {0, 1, 2, 2, 1, 3};

std::string_view driverString(GLenum name) {
    const auto* const text = reinterpret_cast<const char*>(glGetString(name));
    return text != nullptr ? text : "";
}

/// GL takes an offset into a buffer as a pointer.
const void* offset(std::size_t bytes) {
    return std::bit_cast<const void*>(bytes);
}

template <class Number>
GLint asInt(Number number) {
    return static_cast<GLint>(number);
}

void clearTo(Color color) {
    const auto share = [](std::uint8_t part) { return static_cast<float>(part) / 255; };
    glClearColor(share(color.r), share(color.g), share(color.b), 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

/// Colours are premultiplied.
void setBlend(Blend blend) {
    switch (blend) {
    case Blend::Normal: return glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    case Blend::Add: return glBlendFunc(GL_ONE, GL_ONE);
    case Blend::Multiply: return glBlendFuncSeparate(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    case Blend::Screen: return glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
    case Blend::Erase: return glBlendFunc(GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
    }
}

/// While it lives, GL draws into and reads from a texture.
class Attachment {
public:
    explicit Attachment(GLuint texture) {
        glGetIntegerv(GL_FRAMEBUFFER_BINDING, &previous_);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    }
    Attachment(const Attachment&) = delete;
    Attachment& operator=(const Attachment&) = delete;
    ~Attachment() { glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(previous_)); }

private:
    Handle framebuffer_ = Handle::framebuffer();
    GLint previous_ = 0;
};

/// Paints the background and any black bars, and narrows drawing to the scene.
void prepareTarget(const draw::DrawList& list, Extent target) {
    const GLint left = asInt(list.viewCorner.x);
    const GLint bottom = asInt(target.height - list.viewCorner.y - list.viewSize.y);
    glViewport(left, bottom, asInt(list.viewSize.x), asInt(list.viewSize.y));
    glDisable(GL_SCISSOR_TEST);
    if (list.viewSize != target.vec()) {
        clearTo({0, 0, 0});
        glScissor(left, bottom, asInt(list.viewSize.x), asInt(list.viewSize.y));
        glEnable(GL_SCISSOR_TEST);
    }
    if (!list.isCovered)
        clearTo(list.background);
    glDisable(GL_SCISSOR_TEST);
}

} // namespace

Painter::Painter() : isSoftware_(driverString(GL_RENDERER).starts_with("llvmpipe")) {
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
    using draw::Vertex;
    glVertexAttribPointer(Position, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex), offset(offsetof(Vertex, x)));
    glVertexAttribPointer(Texel, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex), offset(offsetof(Vertex, u)));
    glVertexAttribPointer(Tint, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex), offset(offsetof(Vertex, tint)));
    for (const Attribute attribute : {Position, Texel, Tint})
        glEnableVertexAttribArray(attribute);
    glBindVertexArray(0);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
}

Index Painter::largestTexture() {
    const std::string_view version = driverString(GL_VERSION);
    if (version.starts_with("1.") || version.starts_with("2."))
        throw std::runtime_error("drawing needs OpenGL 3.0, and the graphics driver has " + std::string(version));
    GLint side = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
    return static_cast<Index>(side);
}

void Painter::draw(const draw::DrawList& list, Extent target) {
    updatePages(list);
    prepareTarget(list, target);
    glBindVertexArray(layout_);
    sendQuads(list);
    drawBatches(list, target);
    glUseProgram(0);
    glBindVertexArray(0);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
}

void Painter::drawBatches(const draw::DrawList& list, Extent target) {
    GLint outermost = 0;
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &outermost);
    const draw::Brush* last = nullptr;
    for (const draw::Batch& batch : list.batches) {
        if (batch.brush.depth != (last != nullptr ? last->depth : 0))
            enterDepth(batch.brush.depth, static_cast<GLuint>(outermost), target);
        // Mesa's software rasteriser takes its fast path only if nothing else is queued for that part of the screen.
        if (isSoftware_ && last != nullptr && last->isBroad != batch.brush.isBroad)
            glFlush();
        drawBatch(list, batch);
        last = &batch.brush;
    }
}

void Painter::enterDepth(std::size_t depth, GLuint outermost, Extent target) {
    glBindFramebuffer(GL_FRAMEBUFFER, depth == 0 ? outermost : layerFramebuffer_);
    if (depth == 0)
        return;
    layers_.resize(std::max(layers_.size(), depth));
    if (layers_[depth - 1].size != target)
        layers_[depth - 1] = Texture(target);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, layers_[depth - 1].handle, 0);
}

void Painter::drawBatch(const draw::DrawList& list, const draw::Batch& batch) {
    const draw::Brush& brush = batch.brush;
    const bool isPage = brush.origin == draw::Origin::Page;
    const bool isBilinear = brush.filter == draw::Filter::Smooth || brush.filter == draw::Filter::Sharp;
    Texture& texture = isPage                                ? pages_[brush.page]
                       : brush.origin == draw::Origin::Layer ? layers_[brush.depth]
                                                             : lastScene_;
    texture.use(isBilinear ? GL_LINEAR : GL_NEAREST);
    programs_.use(brush, list.sceneSize, isPage ? list.pages[brush.page] : Extent{1, 1});
    if (brush.blends)
        glEnable(GL_BLEND);
    else
        glDisable(GL_BLEND);
    const auto drawQuads = [&] {
        glDrawElements(GL_TRIANGLES, asInt(batch.quads.count * quadTriangles.size()), GL_UNSIGNED_INT,
                       offset(batch.quads.first * sizeof(quadTriangles)));
    };
    setBlend(brush.blend);
    drawQuads();
    if (brush.blend == Blend::Multiply && brush.depth > 0) { // where a layer is still clear, it shows as it is
        glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
        drawQuads();
    }
}

void Painter::keepAsLastScene(const draw::DrawList& list, Extent size) {
    Texture kept(size);
    const Attachment attachment(kept.handle);
    draw(list, size); // which may show the one before
    lastScene_ = std::move(kept);
}

Image Painter::capture(const draw::DrawList& list, Extent size) {
    Image image(size);
    if (canvas_.size != size)
        canvas_ = Texture(size);
    const Attachment attachment(canvas_.handle);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw std::runtime_error("the graphics driver cannot draw a picture of this size");
    draw(list, size);
    glReadPixels(0, 0, asInt(size.width), asInt(size.height), GL_RGBA, GL_UNSIGNED_BYTE, image.bytes());
    for (Index y = 0; y < size.height / 2; ++y) // GL's rows run upwards
        std::swap_ranges(image.row(y), image.row(y + 1), image.row(size.height - 1 - y));
    for (Color& pixel : image.pixels()) // a driver's rounding can leave 254
        pixel.a = 255;
    return image;
}

Painter::Texture::Texture(Extent wanted) : handle(Handle::texture()), size(wanted) {
    use(GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glGetError(); // forgets any that other users of the context have left
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, asInt(wanted.width), asInt(wanted.height), 0, storageOrder,
                 GL_UNSIGNED_BYTE, nullptr);
    if (glGetError() != GL_NO_ERROR)
        throw std::runtime_error("the graphics driver has no room for a picture of " + std::to_string(wanted.width) +
                                 " x " + std::to_string(wanted.height) + " pixels");
}

void Painter::Texture::use(GLint wanted) {
    glBindTexture(GL_TEXTURE_2D, handle);
    if (std::exchange(filter, wanted) == wanted)
        return;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, wanted);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, wanted);
}

void Painter::resize(Texture& page, Extent size) {
    if (size.width != page.size.width || size.height < page.size.height)
        page = {}; // first, so that the old memory is free for the new
    const Texture old = std::exchange(page, Texture(size));
    if (old.handle == 0)
        return;
    const Attachment attachment(old.handle);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, asInt(old.size.width), asInt(old.size.height));
}

void Painter::updatePages(const draw::DrawList& list) {
    glActiveTexture(GL_TEXTURE0);
    pages_.resize(list.pages.size());
    for (const draw::PageId page : list.pages.ids()) {
        if (pages_[page].size != list.pages[page])
            resize(pages_[page], list.pages[page]);
    }
    for (const draw::Upload& upload : list.uploads) {
        glBindTexture(GL_TEXTURE_2D, pages_[upload.page].handle);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, asInt(upload.image->width()));
        glTexSubImage2D(GL_TEXTURE_2D, 0, asInt(upload.left), asInt(upload.top), asInt(upload.from.width),
                        asInt(upload.from.height), GL_RGBA, GL_UNSIGNED_BYTE,
                        upload.image->row(upload.from.top) + upload.from.left);
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void Painter::sendQuads(const draw::DrawList& list) {
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(list.quadCount() * sizeof(draw::Corners)), list.quads.data(),
                 GL_STREAM_DRAW);
    if (list.quadCount() <= indexedQuads_)
        return;
    indexedQuads_ = std::bit_ceil(list.quadCount());
    std::vector<GLuint> indices;
    for (Index quad = 0; quad < indexedQuads_; ++quad) {
        for (const GLuint corner : quadTriangles)
            indices.push_back(4 * quad + corner);
    }
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size() * sizeof(GLuint)), indices.data(),
                 GL_STATIC_DRAW);
}

} // namespace sp::gl
