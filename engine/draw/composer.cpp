#include "engine/draw/composer.hpp"

#include "engine/base/text.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sp::draw {
namespace {

/// Those of Extras that change how an object is drawn.
constexpr PropertySet drawnExtras =
    propertiesIn(Home::Extras) -
    PropertySet{"cx"_property, "cy"_property, "glide"_property, "ease"_property, "speed"_property, "modal"_property};

constexpr Figure plainFigure;

} // namespace

const DrawList& Composer::compose(const World& world, Time time, const Letterbox& box) {
    list_.uploads.clear();
    if (scene_ != world.sharedScene())
        switchTo(world.sharedScene());
    do {
        batcher_.begin(box);
        shapes_.beginFrame();
        addObjects(world, time);
    } while (text_.needsAnotherTry(atlas_));
    if (const double left = world.fadeLeft(time); left > 0) {
        batcher_.addLastScene(left);
        nextFrameChange_ = time;
    }
    return list_;
}

void Composer::switchTo(std::shared_ptr<const Scene> scene) {
    // The old scene's pictures are let go only now, so that those that the two share stay in the cache.
    sprites_ = Sprites(*scene);
    text_ = {};
    scene_ = std::move(scene);
    const Index plot = scene_->defaultFont ? Glyphs::plotSide : 0;
    atlas_.reset(sprites_->area() + std::uint64_t{plot} * plot, sprites_->widest());
    list_.background = {scene_->background.r, scene_->background.g, scene_->background.b};
}

/// A frame may have thousands of plain pictures, so all that they need is inlined here, and the rest is kept out.
[[gnu::flatten]] void Composer::addObjects(const World& world, Time time) {
    nextFrameChange_ = never;
    Look spare;
    const Table<ObjectId, Object>& objects = scene_->objects;
    for (const ObjectId object : world.drawOrder()) {
        const Look& look = world.look(object, time, spare);
        const Pose pose = world.pose(object, time);
        Placement placement{pose.transform(look.pivot), pose.opacity()};
        if (!ancestors_.empty())
            leaveAncestorsUpTo(objects[object].parent);
        if (!ancestors_.empty())
            placement = ancestors_.back().placement * placement;
        if (look.given.hasAny(drawnExtras) && placement.opacity > 0) {
            addWithExtras(world, time, {object, look, pose, placement});
            continue;
        }
        if (object + 1 < objects.size() && objects[object.plus(1)].parent == object)
            ancestors_.push_back({object, placement});
        if (placement.opacity <= 0)
            continue;
        if (world.animation(object).sheet != none && world.caption(object) == nullptr)
            addPicture(world, time, {object, look, pose, placement}); // all that addFigure() would come to
        else
            addFigure(world, time, {object, look, pose, placement}, plainFigure);
    }
    leaveAncestorsUpTo(none);
}

void Composer::leaveAncestorsUpTo(ObjectId parent) {
    for (; !ancestors_.empty() && ancestors_.back().object != parent; ancestors_.pop_back()) {
        const Ancestor& left = ancestors_.back();
        if (left.clips)
            batcher_.popClip();
        if (left.layerOpacity > 0)
            batcher_.endLayer(left.layerOpacity, left.layerBlend);
    }
}

[[gnu::noinline]] void Composer::addWithExtras(const World& world, Time time, Shown shown) {
    Extras spare;
    const Extras& extras = world.extras(shown.object, time, spare);
    const Composing& composing = extras.composing;
    // Its ancestor's `layer` may be switched off for now.
    const bool hasNothingToErase = composing.blend == Blend::Erase && !batcher_.isInLayer();
    Ancestor own{shown.object, {}, composing.clips() && scene_->kindOf(shown.object).family > 1};
    if (composing.isLayer && hasNothingToErase) {
        shown.placement.opacity = 0;
    } else if (composing.isLayer) {
        own.layerOpacity = std::exchange(shown.placement.opacity, 1);
        own.layerBlend = composing.blend;
        batcher_.beginLayer();
    }
    batcher_.setBlend(composing.isLayer ? Blend::Normal : composing.blend);
    if (!hasNothingToErase)
        addFigure(world, time, shown, extras.figure);
    batcher_.setBlend(Blend::Normal);

    if (own.clips)
        shapes_.pushClip(extras.figure.outline(shown.look.size), shown.placement.transform);
    own.placement = {composing.forChildren(shown.placement.transform), shown.placement.opacity};
    ancestors_.push_back(own);
}

/// From the bottom up: its shadow, fill, picture, stroke and text.
[[gnu::noinline]] void Composer::addFigure(const World& world, Time time, const Shown& shown, const Figure& figure) {
    const Look& look = shown.look;
    const auto ink = [&](Color color) { return faded(color, shown.placement.opacity); };
    if (figure.shape == Shape::Line) {
        const Transform outer = ancestors_.empty() ? Transform{} : ancestors_.back().placement.transform;
        return shapes_.addLine(shown.pose.position(), figure.end, figure.strokeWidth, figure.corner, outer,
                               ink(look.given.has("stroke"_property) ? figure.stroke : look.color));
    }
    const bool hasPicture = world.animation(shown.object).sheet != none;
    const bool hasText = world.caption(shown.object) != nullptr;
    const bool isFilledByColor =
        !hasPicture && !hasText && look.given.has("color"_property) && !look.given.has("fill"_property);
    const Color top = ink(isFilledByColor ? look.color : figure.fill);
    const ShapePaint paint{top, look.given.has("fill2"_property) ? ink(figure.fillAtBottom) : top, ink(figure.stroke),
                           figure.strokeWidth};
    const RoundedRect outline = figure.outline(look.size);

    if (figure.shadow.a > 0)
        shapes_.addShadow(outline, shown.placement.transform, figure, ink(figure.shadow), paint.isOpaque());
    if (hasPicture) {
        addBox(shown, outline, {paint.top, paint.bottom});
        addPicture(world, time, shown);
        addBox(shown, outline, {.stroke = paint.stroke, .strokeWidth = paint.strokeWidth});
    } else {
        addBox(shown, outline, paint);
    }
    if (hasText)
        addText(world, shown);
}

void Composer::addPicture(const World& world, Time time, const Shown& shown) {
    const ObjectId object = shown.object;
    const Animation& animation = world.animation(object);
    const Color tint = faded(world.caption(object) == nullptr ? shown.look.color : Color{}, shown.placement.opacity);
    if (!sprites_->add(animation.sheet, world.cell(object, time), shown.placement.transform, shown.look.size, tint,
                       atlas_, batcher_))
        addPlaceholder(scene_->resources[animation.sheet].id, shown.look.size, shown.placement);
    else if (!animation.isStill())
        nextFrameChange_ = std::min(nextFrameChange_, world.nextCellChange(object, time));
}

void Composer::addBox(const Shown& shown, const RoundedRect& outline, const ShapePaint& paint) {
    if (paint.top.a == 0 && paint.bottom.a == 0 && !paint.hasStroke())
        return;
    if (shown.pose[Channel::Ang] == 0) // if it is turned, then by its parent, together with its siblings
        shapes_.addTile(outline, shown.placement.transform, paint);
    else
        shapes_.add(outline, shown.placement.transform, paint);
}

void Composer::addText(const World& world, const Shown& shown) {
    const Look& look = shown.look;
    const Caption& caption = *world.caption(shown.object);
    const Lettering& lettering = world.lettering(shown.object);
    const double slack = look.size.y - caption.measures.bounds.y;
    const Transform transform =
        shown.placement.transform.moved({0, std::round(slack * static_cast<double>(lettering.verticalAlign) / 2)});
    const TextPaint paint{look.color, shown.placement.opacity, lettering.outline, lettering.outlineWidth,
                          lettering.characters};
    text_.add(text_.layOut(look.lettering, caption.text, caption.style), caption.style.size, transform, paint, atlas_,
              batcher_);
}

[[gnu::noinline]] void Composer::addPlaceholder(std::string_view label, Vec size, const Placement& placement) {
    const Color inside = faded({60, 30, 60}, placement.opacity);
    shapes_.add({{}, size}, placement.transform, {inside, inside, faded({235, 80, 170}, placement.opacity), 2});
    if (!scene_->defaultFont) // a picture that proves damaged after the load, in a scene with no text
        return;
    const text::Style style{scene_->defaultFont.get(), std::clamp(size.y / 5, 6.0, 24.0), Align::Center, size.x};
    text::layOut({printable(label, 24)}, style, label_);
    text_.add(label_, style.size, placement.transform.moved({0, std::round((size.y - label_.bounds.y) / 2)}),
              {Color{}, placement.opacity}, atlas_, batcher_);
}

} // namespace sp::draw
