#pragma once

#include "engine/scene/input.hpp"

#include <filesystem>
#include <string>
#include <variant>
#include <vector>

// What happens to a window, in terms that are the same on every system. Points are in the window's pixels.
namespace sp::app::event {

/// As they are once the event has happened.
struct Modifiers {
    bool control = false;
    bool shift = false;
    bool alt = false;
};

/// The user asks for the window to close.
struct Close {};
/// The window has been uncovered, or has another size or state.
struct Repaint {};
/// The window has lost the focus or been hidden, so the release of whatever is held may go elsewhere.
struct Blur {};

struct PointerMove {
    Vec at;
};
struct PointerLeave {};
struct Click {
    Vec at;
    Button button = Button::Left;
    bool isDown = true;
    Modifiers modifiers{};
};
struct Scroll {
    Vec at;
    /// Positive downwards.
    double notches = 0;
};

struct KeyDown {
    Key key{};
    Modifiers modifiers{};
    /// The key was down already, and the system is repeating it.
    bool isRepeat = false;
};
struct KeyUp {
    Key key{};
    Modifiers modifiers{};
};
/// Characters that have been typed, composed or pasted.
struct Text {
    std::string utf8;
};

struct Drop {
    /// Empty if what was dropped is no file of this computer.
    std::vector<std::filesystem::path> files;
};

} // namespace sp::app::event

namespace sp::app {

using Event = std::variant<event::Close, event::Repaint, event::Blur, event::PointerMove, event::PointerLeave,
                           event::Click, event::Scroll, event::KeyDown, event::KeyUp, event::Text, event::Drop>;

} // namespace sp::app
