#pragma once

#include "engine/sim/run/saved_object.hpp"

namespace sp {

/// What the pointer and the keyboard were doing when a game was saved.
struct SavedControls {
    Time lastInput = 0;
    std::optional<Vec> pointer{};
    ObjectId hovered = none;
    std::vector<ObjectId> over{};
    Press press{};
    std::vector<Key> keysDown{};
    /// As in Controls.
    std::vector<std::pair<Key, ObjectId>> keyHearers{};
};

/// What a scene takes over from the run so far.
struct Inheritance {
    const SharedValues* shared = nullptr;
    const SharedValues* lasting = nullptr;
    /// In file order: the kept objects or, for a saved game, all that are still there.
    std::span<const SavedObject> objects{};
    /// Null unless it is a saved game.
    const SavedControls* controls = nullptr;

    [[nodiscard]] bool isSavedGame() const { return controls != nullptr; }
};

/// Gives every variable and property its first value. The objects of a saved game carry on at once from where they
/// were; others enter their states in the first tick.
void setUp(Context& context, const Inheritance& inherited);

} // namespace sp
