#pragma once

#include "app/ui/actions.hpp"

#include <array>
#include <string_view>

namespace sp::app {

/// Keys are named as in scenes.
struct Shortcut {
    Operation operation;
    /// It is the player's unless the scene listens for it.
    std::string_view alone;
    /// It is always the player's.
    std::string_view withControl;
    std::string_view meaning;
};

inline constexpr std::array shortcuts = {
    Shortcut{Operation::Help, "F1", "H", "This card"},
    Shortcut{Operation::Screenshot, "F2", "S", "Save a screenshot"},
    Shortcut{Operation::Slower, "F3", "Down", "Slower"},
    Shortcut{Operation::Faster, "F4", "Up", "Faster"},
    Shortcut{Operation::Restart, "F5", "R", "Restart"},
    Shortcut{Operation::Pause, "F6", "P", "Pause or play on"},
    Shortcut{Operation::StepBack, "F7", "Left", "One tick back"},
    Shortcut{Operation::Step, "F8", "Right", "One tick on"},
    Shortcut{Operation::TimeBar, "F9", "T", "Time bar"},
    Shortcut{Operation::DismissErrors, "F10", "E", "Hide the errors"},
    Shortcut{Operation::Fullscreen, "F11", "F", "Fullscreen"},
    Shortcut{Operation::Inspector, "F12", "I", "Inspector"},
    Shortcut{Operation::UndoMove, "", "Z", "Undo a move by Ctrl+drag"},
    Shortcut{Operation::Welcome, "", "O", "The bundled scenes"},
    Shortcut{Operation::Quit, "", "Q", "Quit"},
};

} // namespace sp::app
