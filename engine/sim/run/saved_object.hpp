#pragma once

#include "engine/sim/run/context.hpp"

namespace sp {

/// One object at one instant, with all that it needs to carry on from there in another world of the same scene.
struct SavedObject {
    struct SavedBinding {
        BindingId id;
        Binding binding;
        Ramp ramp;
        Bindings::Strings strings;
    };

    ObjectId object;
    /// The scene's time, and the object's own.
    Time savedAt;
    Time reading;
    Machine machine;
    std::vector<Run> runs;
    Motion::Saved motion;
    Looks::Saved look;
    /// Every slot of its variables, hidden ones included, and then the values of those that are strings.
    std::vector<double> numbers{};
    std::vector<std::string> strings{};
    /// Its live values, and whatever its tween is changing.
    std::vector<SavedBinding> bindings{};
    std::vector<Cue> loops{};

    [[nodiscard]] std::size_t bytes() const;
};

/// The objects that have `keep`, in file order.
std::vector<SavedObject> saveKeptObjects(const WorldState& world);

/// For a world that is being set up. The object does not enter its state again.
void restoreObject(Context& context, const SavedObject& saved);

} // namespace sp
