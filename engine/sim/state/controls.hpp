#pragma once

#include "engine/base/index_set.hpp"
#include "engine/scene/input.hpp"
#include "engine/scene/scene.hpp"
#include "engine/sim/state/change_log.hpp"

#include <bitset>
#include <limits>
#include <utility>

namespace sp {

/// The left button, while it is down on an object.
struct Press {
    enum class Phase : std::uint8_t { Held, ClickOrDrag, Dragging, ClickOrScroll, Scrolling };

    ObjectId object = none;
    Phase phase = Phase::Held;
    Vec origin{};
    /// From the object's corner to the pointer, in its parent's pixels.
    Vec grab{};
    /// For a drag: where the object's corner may go.
    Axis axis = Axis::Both;
    Vec least{};
    Vec most{};
};

/// A key that is down, and that some command wants repeated.
struct HeldKey {
    Key key;
    Time repeatsAt;
};

/// The pointer and the keyboard, as the scene knows them.
class Controls {
public:
    Controls(std::size_t objects, std::optional<Vec> pointer, Time now)
        : pointer_(pointer), lastInput_(now), over_(objects) {}

    /// Nothing until its first event.
    [[nodiscard]] std::optional<Vec> pointer() const { return pointer_; }
    /// The notches of the event that is being delivered.
    [[nodiscard]] double wheel() const { return wheel_; }
    [[nodiscard]] Time lastInput() const { return lastInput_; }
    [[nodiscard]] ObjectId hovered() const { return hovered_; }
    [[nodiscard]] bool isOver(ObjectId object) const { return over_.has(object); }

    void movePointer(Vec to) {
        pointer_ = to;
        changes.note(itemOf(expr::Signal::MouseX));
        changes.note(itemOf(expr::Signal::MouseY));
    }
    void setWheel(double notches) {
        wheel_ = notches;
        changes.note(itemOf(expr::Signal::Wheel));
    }
    void noteInput(Time now) {
        lastInput_ = now;
        changes.note(itemOf(expr::Signal::Idle));
    }
    void setHovered(ObjectId object) {
        for (const ObjectId changed : {std::exchange(hovered_, object), object}) {
            if (changed != none)
                changes.note(itemOf(changed));
        }
    }
    void setOver(ObjectId object, bool isOver) {
        if (over_.has(object) != isOver)
            changes.note(itemOf(object));
        over_.set(object, isOver);
    }

    /// The log has an item for each signal, and then one for each object's `hover` and `over`.
    static Index itemOf(expr::Signal signal) { return static_cast<Index>(signal); }
    static Index itemOf(ObjectId object) { return itemOf(expr::Signal::Idle) + 1 + object; }
    /// That of `loaded`, which stands for all of WorldState::surroundings.
    static constexpr auto surroundingsItem = static_cast<Index>(expr::Signal::Loaded);
    ChangeLog changes;

    Press press;
    /// Every key that has gone down in this scene and not come up.
    std::bitset<std::numeric_limits<std::underlying_type_t<Key>>::max() + 1> keysDown;
    std::vector<HeldKey> heldKeys;
    /// Who heard each key that is down, and so hears it come up even from beneath a modal object.
    std::vector<std::pair<Key, ObjectId>> keyHearers;

    /// What the pointer was last found to be on holds until the world's revision or the time passes these.
    std::uint64_t hoverRevision = 0;
    Time hoverExpires = 0;

private:
    std::optional<Vec> pointer_;
    double wheel_ = 0;
    Time lastInput_;
    ObjectId hovered_ = none;
    IndexSet<ObjectId> over_;
};

} // namespace sp
