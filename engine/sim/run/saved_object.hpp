#pragma once

#include "engine/sim/run/context.hpp"
#include "engine/sim/run/shared_values.hpp"

// What `keep` and saved games are both made of.
namespace sp {

/// One object at one instant, with all that it needs to carry on from there in another world of the same scene.
struct SavedObject {
    struct SavedBinding {
        BindingId id;
        Binding binding;
        Ramp ramp{};
        /// The last good value of one that is not a number.
        std::string text{};
    };

    ObjectId object;
    /// The scene's time, and the object's own.
    Time savedAt = 0;
    Time reading = 0;
    std::optional<Clocks::Setting> clock{};
    Machine machine{};
    std::vector<Playhead> playheads{};
    Motion::Saved motion{};
    Looks::Saved look{};
    /// For each of its `var` elements, and then its hidden slots. Items that are lacking start as new.
    std::vector<Items> variables{};
    std::vector<double> hidden{};
    /// Its live values, and whatever its tween is changing.
    std::vector<SavedBinding> bindings{};
    std::vector<Cue> loops{};

    // These come of an edit to the game since it was saved.
    /// Those that are to be given their starting values.
    PropertySet newProperties{};
    bool entersAfresh = false;

    [[nodiscard]] std::size_t bytes() const;
};

/// The addresses of an object's hidden variables, which follow its own.
Range hiddenAddresses(const Scene& scene, ObjectId object);

enum class Saving : std::uint8_t { KeptObjects, AllObjects };

/// In file order.
std::vector<SavedObject> saveObjects(const WorldState& world, Saving which);

/// Puts back all but its variables, in a world that is being set up. One that was kept has missed the time since.
void restoreObject(Context& context, const SavedObject& saved, Saving which);

} // namespace sp
