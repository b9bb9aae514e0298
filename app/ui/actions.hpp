#pragma once

#include "engine/files/path.hpp"
#include "engine/scene/input.hpp"

#include <cstdint>
#include <variant>
#include <vector>

namespace sp::app {

/// What the author can ask of the player with one key or button.
enum class Operation : std::uint8_t {
    Help,
    Screenshot,
    Slower,
    Faster,
    Restart,
    Pause,
    StepBack,
    Step,
    TimeBar,
    DismissErrors,
    Fullscreen,
    Inspector,
    Welcome,
    Quit,
    Paste,
    RefuseDrop,
    /// Ends a move by hand.
    LetGo,
    UndoMove,
};

namespace action {

/// Pauses, and goes to this moment of the run.
struct Scrub {
    Time time;
};
struct Open {
    files::Path file;
};
/// Takes hold of what is at this point of the scene, and shows it in the inspector.
struct Pick {
    Vec at;
};
/// Takes what is held from one point of the scene to another.
struct Pull {
    Vec from;
    Vec to;
};
/// Moves the picked object by this much of its parent's pixels.
struct Nudge {
    Vec by;
};

} // namespace action

/// What an event or a panel asks for. Only the player carries these out; an Input is for the scene.
using Action = std::variant<Operation, Input, action::Scrub, action::Open, action::Pick, action::Pull, action::Nudge>;
using Actions = std::vector<Action>;

} // namespace sp::app
