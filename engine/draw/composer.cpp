#include "engine/draw/composer.hpp"

#include "engine/base/text.hpp"

#include <cmath>

namespace sp::draw {

const DrawList& Composer::compose(const World& world, Time time, const Letterbox& box) {
    list_.uploads.clear();
    if (scene_ != world.sharedScene())
        switchTo(world.sharedScene());
    do {
        batcher_.begin(box);
        addObjects(world, time);
    } while (text_.needsAnotherTry(atlas_));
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

void Composer::addObjects(const World& world, Time time) {
    nextFrameChange_ = never;
    ancestors_.clear();
    Look spare;
    const Table<ObjectId, Object>& objects = scene_->objects;
    for (const ObjectId object : world.drawOrder()) {
        const Look& look = world.look(object, time, spare);
        const Pose pose = world.pose(object, time);
        Placement placement{pose.transform(look.pivot), pose.opacity()};
        while (!ancestors_.empty() && ancestors_.back().object != objects[object].parent)
            ancestors_.pop_back();
        if (!ancestors_.empty())
            placement = ancestors_.back().placement * placement;
        if (object + 1 < objects.size() && objects[object.plus(1)].parent == object)
            ancestors_.push_back({object, placement});
        if (placement.opacity > 0)
            addObject(world, object, time, look, placement);
    }
}

void Composer::addObject(const World& world, ObjectId object, Time time, const Look& look, const Placement& placement) {
    const Vec size = look.size;
    const Caption* const caption = world.caption(object);
    const Color tint = faded(look.color, placement.opacity);
    const Animation& animation = world.animation(object);
    if (const ResourceId sheet = animation.sheet; sheet != none) {
        const Color pictureTint = caption == nullptr ? tint : faded({}, placement.opacity);
        if (!sprites_->add(sheet, world.cell(object, time), placement.transform, size, pictureTint, atlas_, batcher_))
            addPlaceholder(scene_->resources[sheet].id, size, placement);
        else if (!animation.isStill())
            nextFrameChange_ = std::min(nextFrameChange_, world.nextCellChange(object, time));
    } else if (caption == nullptr && look.given.has("color"_property)) {
        addFill(placement.transform, size, tint);
    }
    if (caption != nullptr)
        addText(*caption, look, world.lettering(object), placement);
}

void Composer::addText(const Caption& caption, const Look& look, const Lettering& lettering,
                       const Placement& placement) {
    const double slack = look.size.y - caption.measures.bounds.y;
    const Transform transform =
        placement.transform.moved({0, std::round(slack * static_cast<double>(lettering.verticalAlign) / 2)});
    const TextPaint paint{look.color, placement.opacity, lettering.outline, lettering.outlineWidth,
                          lettering.characters};
    text_.add(text_.layOut(look.lettering, caption.text, caption.style), caption.style.size, transform, paint, atlas_,
              batcher_);
}

void Composer::addFill(const Transform& transform, Vec size, Color tint) {
    batcher_.add(atlas_.white(batcher_.page()), transform.stretched(size), tint, Filter::Any);
}

void Composer::addPlaceholder(std::string_view label, Vec size, const Placement& placement) {
    constexpr double border = 2;
    addFill(placement.transform, size, faded({235, 80, 170}, placement.opacity));
    const Vec inner{std::max(size.x - 2 * border, 0.0), std::max(size.y - 2 * border, 0.0)};
    addFill(placement.transform.moved({border, border}), inner, faded({60, 30, 60}, placement.opacity));
    if (!scene_->defaultFont) // a picture that proves damaged after the load, in a scene with no text
        return;
    const text::Style style{scene_->defaultFont.get(), std::clamp(size.y / 5, 6.0, 24.0), Align::Center, size.x};
    text::layOut({printable(label, 24)}, style, label_);
    text_.add(label_, style.size, placement.transform.moved({0, std::round((size.y - label_.bounds.y) / 2)}),
              {Color{}, placement.opacity}, atlas_, batcher_);
}

} // namespace sp::draw
