#include "engine/sim/state/looks.hpp"

#include "engine/base/memory.hpp"

namespace sp {
namespace {

constexpr Lettering defaultLettering;
constexpr Extras defaultExtras;

} // namespace

Looks::Looks(const Scene& scene)
    : looks_(scene.objects.size()), animations_(scene.objects.size()), resizing_(scene.objects.size()) {
    constexpr PropertySet ofLettering = propertiesIn(Home::Lettering);
    constexpr PropertySet ofExtras = propertiesIn(Home::Extras);
    Index letterings = 0;
    Index extras = 0;
    for (const ObjectId object : scene.objects.ids()) {
        const PropertySet settable = scene.kindOf(object).settable;
        looks_[object].lettering = settable.hasAny(ofLettering) ? letterings++ : none;
        looks_[object].extras = settable.hasAny(ofExtras) ? extras++ : none;
    }
    letterings_.resize(letterings);
    extras_.resize(extras);
}

const Lettering& Looks::lettering(ObjectId object) const {
    return looks_[object].lettering == none ? defaultLettering : letterings_[looks_[object].lettering];
}

const Extras& Looks::extras(ObjectId object) const {
    return looks_[object].extras == none ? defaultExtras : extras_[looks_[object].extras];
}

double Looks::get(ObjectId object, Property property) const {
    const Field& field = rowOf(property).field;
    SP_ASSERT(field.home != Home::Pose && field.home != Home::Animation);
    if (field.home == Home::Look)
        return field.get(&looks_[object]);
    return field.home == Home::Lettering ? field.get(&lettering(object)) : field.get(&extras(object));
}

void Looks::changePicture(const Scene& scene, ObjectId object, const AnimationChange& change, Time localNow) {
    Animation& animation = animations_[object];
    animation.change(scene, change, localNow);
    resizing_.set(object, animation.changesSize());
    if (animation.sheet != none)
        fitDefaults(looks_[object], scene.sheet(animation.sheet).frameSize(animation.cellAt(localNow)).vec());
    changes.note(object);
}

void Looks::setNaturalSize(ObjectId object, Vec size) {
    const Vec before = looks_[object].size;
    fitDefaults(looks_[object], size);
    if (looks_[object].size != before)
        changes.note(object);
}

void Looks::setNaturalLettering(ObjectId object, double lineHeight, double characters) {
    const auto follow = [&](Property property, double& field, double natural) {
        if (!looks_[object].given.has(property) && std::exchange(field, natural) != natural)
            changes.note(object);
    };
    Lettering& lettering = letterings_[looks_[object].lettering];
    follow("lh"_property, lettering.lineHeight, lineHeight);
    follow("chars"_property, lettering.characters, characters);
}

ShownText Looks::noteShownText(ObjectId object, ShownText shown) {
    return std::exchange(letterings_[looks_[object].lettering].shown, shown);
}

Looks::Saved Looks::save(ObjectId object) const {
    return {looks_[object], animations_[object], lettering(object), extras(object)};
}

void Looks::restore(ObjectId object, const Saved& saved) {
    Look& look = looks_[object];
    const Look fresh = std::exchange(look, saved.look);
    look.lettering = fresh.lettering;
    look.extras = fresh.extras;
    animations_[object] = saved.animation;
    if (look.lettering != none)
        letterings_[look.lettering] = saved.lettering;
    if (look.extras != none)
        extras_[look.extras] = saved.extras;
    resizing_.set(object, saved.animation.changesSize());
    changedSpeeds.push_back(object);
    ++depthRevision_;
    changes.note(object);
}

std::size_t Looks::bytes() const {
    return bytesOf(looks_, animations_, letterings_, extras_);
}

} // namespace sp
