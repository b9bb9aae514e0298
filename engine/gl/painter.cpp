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

void clearTo(Color color) {
    const auto [red, green, blue, alpha] = sharesOf(color);
    glClearColor(red, green, blue, alpha);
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

/// Where the scene lies, with rows running upwards.
PixelRect viewOf(const draw::DrawList& list, Extent target) {
    const auto whole = [](double pixels) { return static_cast<Index>(pixels); };
    return {whole(list.viewCorner.x), whole(target.height - list.viewCorner.y - list.viewSize.y),
            whole(list.viewSize.x), whole(list.viewSize.y)};
}

/// Keeps drawing to what is in both.
void scissor(const PixelRect& area, const PixelRect& view) {
    const GLint left = asInt(std::max(area.left, view.left));
    const GLint bottom = asInt(std::max(area.top, view.top));
    const GLint right = asInt(std::min(area.left + area.width, view.left + view.width));
    const GLint top = asInt(std::min(area.top + area.height, view.top + view.height));
    glScissor(left, bottom, std::max(right - left, 0), std::max(top - bottom, 0));
    glEnable(GL_SCISSOR_TEST);
}

void drawQuads(Range quads) {
    glDrawElements(GL_TRIANGLES, asInt(quads.count * quadTriangles.size()), GL_UNSIGNED_INT,
                   offset(quads.first * sizeof(quadTriangles)));
}

void drawBatch(const draw::Batch& batch) {
    if (batch.brush.blend != Blend::Multiply || batch.brush.depth == 0)
        return drawQuads(batch.quads);
    // Where a layer is clear, a quad shows as it is. That takes a second pass, which the next quad must see.
    for (const Index quad : batch.quads) {
        drawQuads({quad, 1});
        glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
        drawQuads({quad, 1});
        setBlend(Blend::Multiply);
    }
}

} // namespace

Painter::Painter() {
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

bool Painter::isSoftware() {
    return driverString(GL_RENDERER).starts_with("llvmpipe");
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
    begin(list, std::span(list.quads).first(list.quadCount()), target);
    if (list.viewSize != target.vec()) {
        clearTo({0, 0, 0});
        scissor(viewOf(list, target), viewOf(list, target));
    }
    if (!list.isCovered)
        clearTo(list.background);
    glDisable(GL_SCISSOR_TEST);
    for (const draw::Batch& batch : list.batches) {
        use(list, batch.brush, target);
        drawBatch(batch);
    }
    end();
}

void Painter::repair(const draw::DrawList& list, const draw::Repair& repair, Extent target) {
    begin(list, repair.quads, target);
    const PixelRect view = viewOf(list, target);
    for (const auto& [batch, area] : repair.patches) {
        use(list, batch.brush, target);
        scissor(area.value_or(view), view);
        drawBatch(batch);
    }
    end();
}

/// Mesa's software rasteriser does this several times as fast as glBlitFramebuffer.
void Painter::copy(Texture& texture, std::span<const PixelRect> areas) {
    const Extent size = texture.size();
    const auto vertex = [&](Index across, Index up) {
        const auto x = static_cast<float>(std::min(across, size.width));
        const auto y = static_cast<float>(std::min(up, size.height));
        return draw::Vertex{x, static_cast<float>(size.height) - y, x, y, {}};
    };
    std::vector<draw::Corners> quads;
    for (const PixelRect& area : areas)
        quads.push_back({vertex(area.left, area.bottom()), vertex(area.right(), area.bottom()),
                         vertex(area.left, area.top), vertex(area.right(), area.top)});
    const draw::Batch batch{{.page = none, .blends = false, .isBroad = true}, {0, nextIndex(quads)}};
    glViewport(0, 0, asInt(size.width), asInt(size.height));
    glBindVertexArray(layout_);
    sendQuads(quads);
    texture.use(GL_NEAREST);
    programs_.use(batch.brush, size.vec(), size);
    glDisable(GL_BLEND);
    drawBatch(batch);
    end();
}

void Painter::begin(const draw::DrawList& list, std::span<const draw::Corners> quads, Extent target) {
    updatePages(list);
    const PixelRect view = viewOf(list, target);
    glViewport(asInt(view.left), asInt(view.top), asInt(view.width), asInt(view.height));
    glDisable(GL_SCISSOR_TEST);
    glBindVertexArray(layout_);
    sendQuads(quads);
    outermost_ = boundFramebuffer();
}

void Painter::end() {
    if (brush_ != nullptr && brush_->depth > 0)
        glBindFramebuffer(GL_FRAMEBUFFER, outermost_);
    brush_ = nullptr;
    glDisable(GL_SCISSOR_TEST);
    glUseProgram(0);
    glBindVertexArray(0);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
}

void Painter::use(const draw::DrawList& list, const draw::Brush& brush, Extent target) {
    const draw::Brush* const last = std::exchange(brush_, &brush);
    if (last != nullptr && *last == brush)
        return;
    if (brush.depth != (last != nullptr ? last->depth : 0))
        enterDepth(brush.depth, target);
    // Mesa's software rasteriser takes its fast path only if nothing but rectangles is queued for that tile.
    if (isSoftware_ && last != nullptr && last->isBroad != brush.isBroad)
        glFlush();

    const bool isBilinear = brush.filter == draw::Filter::Smooth || brush.filter == draw::Filter::Sharp;
    switch (brush.origin) {
    case draw::Origin::Page: pages_[brush.page].use(isBilinear ? GL_LINEAR : GL_NEAREST); break;
    case draw::Origin::Layer: layers_[brush.depth].use(GL_NEAREST); break;
    case draw::Origin::LastScene: lastScene_.use(GL_NEAREST); break;
    case draw::Origin::Nothing: break;
    }
    programs_.use(brush, list.sceneSize, brush.origin == draw::Origin::Page ? list.pages[brush.page] : Extent{1, 1});
    if (brush.blends)
        glEnable(GL_BLEND);
    else
        glDisable(GL_BLEND);
    setBlend(brush.blend);
}

void Painter::enterDepth(std::size_t depth, Extent target) {
    if (depth == 0)
        return glBindFramebuffer(GL_FRAMEBUFFER, outermost_);
    layers_.resize(std::max(layers_.size(), depth));
    if (layers_[depth - 1].size() != target)
        layers_[depth - 1] = Texture(target);
    glBindFramebuffer(GL_FRAMEBUFFER, layerFramebuffer_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, layers_[depth - 1].name(), 0);
}

void Painter::updatePages(const draw::DrawList& list) {
    glActiveTexture(GL_TEXTURE0);
    pages_.resize(list.pages.size());
    for (const draw::PageId page : list.pages.ids())
        pages_[page].resize(list.pages[page]);
    for (const draw::Upload& upload : list.uploads) {
        glBindTexture(GL_TEXTURE_2D, pages_[upload.page].name());
        glPixelStorei(GL_UNPACK_ROW_LENGTH, asInt(upload.image->width()));
        glTexSubImage2D(GL_TEXTURE_2D, 0, asInt(upload.left), asInt(upload.top), asInt(upload.from.width),
                        asInt(upload.from.height), GL_RGBA, GL_UNSIGNED_BYTE,
                        upload.image->row(upload.from.top) + upload.from.left);
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void Painter::sendQuads(std::span<const draw::Corners> quads) {
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(quads.size_bytes()), quads.data(), GL_STREAM_DRAW);
    if (quads.size() <= indexedQuads_)
        return;
    indexedQuads_ = std::bit_ceil(nextIndex(quads));
    std::vector<GLuint> indices;
    for (Index quad = 0; quad < indexedQuads_; ++quad) {
        for (const GLuint corner : quadTriangles)
            indices.push_back(4 * quad + corner);
    }
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size() * sizeof(GLuint)), indices.data(),
                 GL_STATIC_DRAW);
}

} // namespace sp::gl
