// Setting properties, and keeping sizes and text current.
#include "engine/base/text.hpp"
#include "engine/sim/world.hpp"

namespace sp {
namespace {

constexpr Values::Attrs poseAttrs = {Attr::X, Attr::Y, Attr::Ang, Attr::Sx, Attr::Sy, Attr::Al};
constexpr Values::Attrs animationAttrs = {Attr::Res, Attr::R, Attr::C1, Attr::C2, Attr::Ft, Attr::Loop};
constexpr Values::Attrs textAttrs = {Attr::Text, Attr::Font, Attr::Size, Attr::Align, Attr::W};

} // namespace

/// An `init` or a `draw`.
void World::changeProperties(ObjectId object, const Values& values) {
    setProperties(object, values);
    if (looks_[object].caption != none && values.given().hasAny(textAttrs))
        refreshCaption(object);
    if (values.has(Attr::X) || values.has(Attr::Y))
        hanging_.remove(object);
    else if (hanging_.has(object))
        hang(object);
}

void World::setProperties(ObjectId object, const Values& values) {
    Look& look = looks_[object];
    if (values.given().hasAny(animationAttrs))
        setAnimation(object, values);
    bool restyled = false;
    for (const Attr attr : values.given()) {
        const double value = values[attr];
        if (poseAttrs.has(attr)) {
            motion_.jump(object, static_cast<Channel>(attr), value, now_);
            continue;
        }
        restyled = true;
        if (attr <= Attr::Color)
            look.given.add(attr);
        switch (attr) {
        case Attr::W: look.size.x = value; break;
        case Attr::H: look.size.y = value; break;
        case Attr::Px: look.pivot.x = value; break;
        case Attr::Py: look.pivot.y = value; break;
        case Attr::Cx: look.circleCentre.x = value; break;
        case Attr::Cy: look.circleCentre.y = value; break;
        case Attr::Z: orderIsStale_ |= std::exchange(look.z, value) != value; break;
        case Attr::Color: look.color = std::bit_cast<Color>(values.index(attr)); break;
        case Attr::Hit:
            look.hit = static_cast<Hit>(values.index(attr));
            hasPixelHits_ |= look.hit == Hit::Pixel;
            break;
        default: break;
        }
    }
    if (look.caption != none)
        setText(object, values);
    if (restyled)
        fitSize(object);
}

void World::setAnimation(ObjectId object, const Values& values) {
    const auto index = [&](Attr attr) { return values.has(attr) ? std::optional(values.index(attr)) : std::nullopt; };
    AnimationChange change{.row = index(Attr::R), .firstColumn = index(Attr::C1), .lastColumn = index(Attr::C2)};
    if (values.has(Attr::Res))
        change.sheet = ResourceId(values.index(Attr::Res));
    if (values.has(Attr::Ft))
        change.frameTime = fromMilliseconds(values[Attr::Ft]);
    if (values.has(Attr::Loop))
        change.loops = values[Attr::Loop] != 0;
    looks_[object].animation.change(*scene_, change, machines_[object].clock(now_));
}

void World::setText(ObjectId object, const Values& values) {
    Caption& caption = captions_[looks_[object].caption];
    if (values.has(Attr::Text))
        caption.phrase = values.index(Attr::Text);
    if (values.has(Attr::Font))
        caption.style.font = &scene_->font(ResourceId(values.index(Attr::Font)));
    if (values.has(Attr::Align))
        caption.style.align = static_cast<Align>(values.index(Attr::Align));
    if (values.has(Attr::W))
        caption.style.width = values[Attr::W];
    caption.style.size = values.get(Attr::Size, caption.style.size);
}

/// Brings the defaults of size and pivot up to date.
void World::fitSize(ObjectId object) {
    Look& look = looks_[object];
    Vec natural;
    if (look.animation.sheet != none) {
        natural = scene_->sheet(look.animation.sheet).frameSize(cell(object, now_)).vec();
    } else if (const Caption* const shown = caption(object)) {
        natural = shown->layout.bounds;
    }
    look.size = {look.given.has(Attr::W) ? look.size.x : natural.x, look.given.has(Attr::H) ? look.size.y : natural.y};
    look.pivot = {look.given.has(Attr::Px) ? look.pivot.x : look.size.x / 2,
                  look.given.has(Attr::Py) ? look.pivot.y : look.size.y / 2};
    note(expr::Aspect::Look);
    lastVisibleChange_ = std::max(tickTime_, openedAt_);
}

void World::hang(ObjectId object) {
    const Look& look = looks_[object];
    const double radius = value(object, scene_->kindOf(object).hangs.value_or(Argument{}));
    const Vec corner = look.circleCentre + Vec{0, radius} - look.pivot;
    motion_.jump(object, Channel::X, corner.x, now_);
    motion_.jump(object, Channel::Y, corner.y, now_);
}

void World::refreshCaptions() {
    const expr::Aspects changed = changedSince(std::exchange(stale_.captions, {}));
    if (!captionsRead_.hasAny(changed))
        return;
    captionsRead_ = {};
    for (const Caption& caption : captions_) {
        if (caption.phrase == none || machines_[caption.object].halted)
            continue;
        const expr::Aspects reads = scene_->phrases[caption.phrase].reads;
        captionsRead_.add(reads);
        if (reads.hasAny(changed))
            attempt(caption.object, [&] { refreshCaption(caption.object); });
    }
}

/// Text is laid out only if it reads differently or its style has changed.
void World::refreshCaption(ObjectId object) {
    Caption& caption = captions_[looks_[object].caption];
    if (caption.phrase == none)
        return;
    const Phrase& phrase = scene_->phrases[caption.phrase];
    captionsRead_.add(phrase.reads);
    const Line command = std::exchange(line_, phrase.line);
    composed_.clear();
    for (const Phrase::Part& part : phrase.parts) {
        composed_ += part.literal;
        if (part.value && part.isState)
            composed_ += scene_->stateNames[static_cast<Index>(evaluate(object, part.value.start, now_))];
        else if (part.value)
            appendNumber(composed_, evaluate(object, part.value.start, now_), 3);
    }
    line_ = command;
    effort_ += composed_.size();
    if (composed_ == caption.text && caption.style == caption.laidOutAs)
        return;
    caption.text = composed_;
    caption.laidOutAs = caption.style;
    layOut(caption.text, caption.style, caption.layout);
    fitSize(object);
}

} // namespace sp
