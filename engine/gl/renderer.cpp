#include "engine/gl/renderer.hpp"

#include "engine/draw/composer.hpp"
#include "engine/gl/canvas.hpp"

namespace sp::gl {
namespace {

/// The software rasteriser draws a broad piece in a third of the time. From this size on, that outweighs the draw call
/// and the two flushes that it may take.
Index broadSide() {
    return Painter::isSoftware() ? 80 : draw::Composer::usualBroadSide;
}

} // namespace

struct Renderer::Parts {
    explicit Parts(Index textureSide) : composer(std::min(textureSide, Painter::largestTexture()), broadSide()) {}

    draw::Composer composer;
    Canvas canvas;
    const draw::DrawList* list = nullptr;
    /// Whose last frame the canvas has, and at what size.
    std::weak_ptr<const World> keptWorld;
    Vec keptSize;
};

Renderer::Renderer(Index textureSide) : parts_(std::make_unique<Parts>(textureSide)) {}

Renderer::~Renderer() = default;

void Renderer::compose(const World& world, Time time, const draw::Letterbox& box) {
    const std::shared_ptr<const World>& before = world.fadingWorld();
    if (world.fadeLeft(time) > 0 && (parts_->keptWorld.lock() != before || parts_->keptSize != box.size)) {
        compose(*before, before->now(), {before->scene(), box.size});
        parts_->canvas.keepAsLastScene(*parts_->list, {static_cast<Index>(box.size.x), static_cast<Index>(box.size.y)});
        parts_->keptWorld = before;
        parts_->keptSize = box.size;
    }
    parts_->list = &parts_->composer.compose(world, time, box);
}

PixelRect Renderer::draw(Extent target, Contents contents) {
    SP_ASSERT(parts_->list != nullptr);
    return parts_->canvas.show(*parts_->list, target, contents);
}

Image Renderer::capture(const World& world, Time time, std::optional<Extent> size) {
    const Extent pixels = size.value_or(Extent{world.scene().width, world.scene().height});
    compose(world, time, {world.scene(), pixels.vec()});
    return parts_->canvas.capture(*parts_->list, pixels);
}

Time Renderer::nextFrameChange() const {
    return parts_->composer.nextFrameChange();
}

std::size_t Renderer::drawCalls() const {
    return parts_->list != nullptr ? parts_->list->batches.size() : 0;
}

} // namespace sp::gl
