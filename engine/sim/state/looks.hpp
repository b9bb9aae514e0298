#pragma once

#include "engine/base/index_set.hpp"
#include "engine/sim/state/animation.hpp"
#include "engine/sim/state/change_log.hpp"

#include <utility>

namespace sp {

/// Brings the defaults of size and pivot up to date. `natural` is the size of the object's frame or text.
inline void fitDefaults(Look& look, Vec natural) {
    const auto orDefault = [&](Property property, double value, double otherwise) {
        return look.given.has(property) ? value : otherwise;
    };
    look.size = {orDefault("w"_property, look.size.x, natural.x), orDefault("h"_property, look.size.y, natural.y)};
    look.pivot = {orDefault("px"_property, look.pivot.x, look.size.x / 2),
                  orDefault("py"_property, look.pivot.y, look.size.y / 2)};
}

/// Every object's properties, apart from its pose.
class Looks {
public:
    /// One object's, taken out of its world.
    struct Saved {
        Look look;
        Animation animation;
        Lettering lettering;
        Extras extras;

        /// Where a property's Field finds it.
        [[nodiscard]] const void* home(Home which) const {
            if (which == Home::Look)
                return &look;
            return which == Home::Lettering ? static_cast<const void*>(&lettering) : &extras;
        }
        void* home(Home which) { return const_cast<void*>(std::as_const(*this).home(which)); }
    };

    explicit Looks(const Scene& scene);

    const Look& operator[](ObjectId object) const { return looks_[object]; }
    [[nodiscard]] const Animation& animation(ObjectId object) const { return animations_[object]; }
    /// These give the defaults for an object that has none.
    [[nodiscard]] const Lettering& lettering(ObjectId object) const;
    [[nodiscard]] const Extras& extras(ObjectId object) const;

    /// For a property whose home is Look, Lettering or Extras.
    [[nodiscard]] double get(ObjectId object, Property property) const;
    /// False if it had been given that value already.
    bool set(ObjectId object, Property property, double value, Change change = Change::Sudden) {
        Look& look = looks_[object];
        const Field& field = rowOf(property).field;
        SP_ASSERT(field.home != Home::Pose && field.home != Home::Animation);
        void* const home = field.home == Home::Look        ? static_cast<void*>(&look)
                           : field.home == Home::Lettering ? static_cast<void*>(&letterings_[look.lettering])
                                                           : static_cast<void*>(&extras_[look.extras]);
        if (field.exchange(home, value) == value && look.given.has(property))
            return false;
        look.given.add(property);
        fitDefaults(look, look.size);
        if (property == "z"_property)
            ++depthRevision_;
        else if (property == "speed"_property)
            changedSpeeds.push_back(object);
        changes.note(object, change);
        return true;
    }

    /// Makes it as if the property had never been set, for one that is ignored until it is.
    void forget(ObjectId object, Property property) {
        looks_[object].given.remove(property);
        changes.note(object);
    }

    /// Throws expr::Error if the sheet has no such frame.
    void changePicture(const Scene& scene, ObjectId object, const AnimationChange& change, Time localNow);
    /// The size of its frame or text, which `w` and `h` default to.
    void setNaturalSize(ObjectId object, Vec size);
    /// What `lh` and `chars` default to.
    void setNaturalLettering(ObjectId object, double lineHeight, double characters);
    /// Returns the one before.
    ShownText noteShownText(ObjectId object, ShownText shown);

    /// The objects whose frames differ in size, so that their natural size changes with time.
    [[nodiscard]] const IndexSet<ObjectId>& resizing() const { return resizing_; }
    /// Counts the changes of `z`.
    [[nodiscard]] std::uint64_t depthRevision() const { return depthRevision_; }

    [[nodiscard]] Saved save(ObjectId object) const;
    void restore(ObjectId object, const Saved& saved);
    [[nodiscard]] std::size_t bytes() const;

    /// By object.
    ChangeLog changes;
    /// The objects whose `speed` has changed, and whose clocks have yet to follow.
    std::vector<ObjectId> changedSpeeds;

private:
    Table<ObjectId, Look> looks_;
    Table<ObjectId, Animation> animations_;
    std::vector<Lettering> letterings_;
    std::vector<Extras> extras_;
    IndexSet<ObjectId> resizing_;
    std::uint64_t depthRevision_ = 0;
};

} // namespace sp
