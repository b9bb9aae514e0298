#pragma once

#include <cstdint>

namespace sp::app {

/// Whom a window is for. Only the author has the tools: the shortcuts, the panels that they open, errors on the screen,
/// drops and reload.
enum class Audience : std::uint8_t {
    Author,
    /// Someone who has been given the game. Alt+Enter is the only key that is not the scene's.
    Owner,
    /// Someone at a kiosk, who must not get out of the game. Every key is the scene's.
    Visitor,
};

} // namespace sp::app
