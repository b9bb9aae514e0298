#include "engine/render/renderer.hpp"

#include "engine/base/text.hpp"

#include <stdexcept>

namespace sp::render {
namespace {

Color premultiplied(Color color, double opacity) {
    const auto alpha = static_cast<std::uint8_t>(static_cast<int>(opacity * color.a * 2 + 1) / 2);
    const auto scaled = [&](unsigned part) { return static_cast<std::uint8_t>((part * alpha + 127) / 255); };
    return color == Color{} ? Color{alpha, alpha, alpha, alpha}
                            : Color{scaled(color.r), scaled(color.g), scaled(color.b), alpha};
}

Transform stretched(const Transform& transform, Vec factors) {
    return {transform.right * factors.x, transform.down * factors.y, transform.origin};
}

Transform moved(const Transform& transform, Vec offset) {
    return {transform.right, transform.down, transform.apply(offset)};
}

} // namespace

void Renderer::compose(const World& world, Time time, const Letterbox& box) {
    if (scene_ != world.sharedScene()) {
        atlas_.reset();
        glyphs_ = {};
        scene_.reset();
        atlas_ = std::make_unique<Atlas>(world.scene(), std::min(textureSide_, sf::Texture::getMaximumSize()));
        scene_ = world.sharedScene();
    }
    glyphs_.trim();
    batcher_.begin(box);
    pixelScale_ = box.scale();
    nextColumnChange_ = never;
    ancestors_.clear();

    const std::vector<Object>& objects = scene_->objects;
    for (const ObjectId object : world.drawOrder()) {
        const Pose pose = world.pose(object, time);
        Placement placement{pose.transform(world.look(object).pivot), pose.opacity()};
        while (!ancestors_.empty() && ancestors_.back().object != objects[object].parent)
            ancestors_.pop_back();
        if (!ancestors_.empty())
            placement = ancestors_.back().placement * placement;
        if (object + 1 < objects.size() && objects[object + 1].parent == object)
            ancestors_.push_back({object, placement});
        if (placement.opacity > 0)
            addObject(world, object, time, placement);
    }
}

void Renderer::addObject(const World& world, ObjectId object, Time time, const Placement& placement) {
    const Look& look = world.look(object);
    const Caption* const caption = world.caption(object);
    const Color tint = premultiplied(look.color, placement.opacity);
    if (look.animation.sheet == none) {
        if (caption == nullptr && look.given.has(Attr::Color))
            addFill(placement.transform, look.size, tint);
    } else if (const Atlas::PackedSheet& sheet = atlas_->sheet(look.animation.sheet); sheet.firstFrame == none) {
        addPlaceholder(scene_->resources[look.animation.sheet].id, look.size, placement);
    } else {
        const Transform frame =
            stretched(placement.transform, {look.size.x / sheet.frameSize.x, look.size.y / sheet.frameSize.y});
        for (const Piece& piece : atlas_->frame(sheet, look.animation.row, world.column(object, time)))
            batcher_.add(piece, frame, caption == nullptr ? tint : premultiplied({}, placement.opacity), sheet.filter);
        nextColumnChange_ = std::min(nextColumnChange_, world.nextColumnChange(object, time));
    }
    if (caption != nullptr)
        addText(caption->layout, caption->laidOutAs, placement.transform, tint);
}

void Renderer::addFill(const Transform& transform, Vec size, Color tint) {
    batcher_.add(atlas_->white(), stretched(transform, size), tint, Filter::Either);
}

void Renderer::addPlaceholder(std::string_view label, Vec size, const Placement& placement) {
    constexpr double border = 2;
    addFill(placement.transform, size, premultiplied({235, 80, 170}, placement.opacity));
    const Vec inner{std::max(size.x - 2 * border, 0.0), std::max(size.y - 2 * border, 0.0)};
    addFill(moved(placement.transform, {border, border}), inner, premultiplied({60, 30, 60}, placement.opacity));
    const TextStyle style{scene_->defaultFont.get(), std::clamp(size.y / 5, 6.0, 24.0), Align::Center, size.x};
    layOut(printable(label, 24), style, label_);
    addText(label_, style, moved(placement.transform, {0, std::round((size.y - label_.bounds.y) / 2)}),
            premultiplied({}, placement.opacity));
}

void Renderer::addText(const TextLayout& layout, const TextStyle& style, const Transform& transform, Color tint) {
    // Text that is being scaled steps through a few sizes, so that it is not drawn anew for every frame.
    const double scale = std::max(transform.right.length(), transform.down.length());
    if (!(scale > 0 && scale < limits::number))
        return;
    const double stepped = std::exp2(std::ceil(2 * std::log2(scale) - 0.01) / 2);
    const double size = std::clamp(style.size * pixelScale_ * stepped, 2.0, Glyphs::largestSize);
    const double density = size / style.size;
    const Transform pixels = stretched(transform, {1 / density, 1 / density});
    for (const TextLayout::Placed& glyph : layout.glyphs) {
        const double steps = std::round(glyph.at.x * density * Glyphs::phases);
        const double x = std::floor(steps / Glyphs::phases);
        const Piece& piece = glyphs_.get(*style.font, glyph.glyph, size, static_cast<int>(steps - x * Glyphs::phases));
        if (piece.texture != nullptr)
            batcher_.add(piece, moved(pixels, {x, std::round(glyph.at.y * density)}), tint, Filter::Smooth);
    }
}

void Renderer::draw(sf::RenderTarget& target) {
    batcher_.draw(target, {scene_->background.r, scene_->background.g, scene_->background.b});
}

sf::Image Renderer::capture(const World& world, Time time, std::optional<sf::Vector2u> size) {
    const sf::Vector2u pixels = size.value_or(sf::Vector2u(world.scene().width, world.scene().height));
    if (!canvas_ || canvas_->getSize() != pixels) {
        if (!canvas_.emplace().create(pixels.x, pixels.y))
            throw std::runtime_error("the graphics driver cannot draw a picture of this size");
    }
    compose(world, time, Letterbox(world.scene(), {static_cast<double>(pixels.x), static_cast<double>(pixels.y)}));
    draw(*canvas_);
    canvas_->display();
    return canvas_->getTexture().copyToImage();
}

} // namespace sp::render
