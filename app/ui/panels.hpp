#pragma once

#include "app/session/workspace.hpp"
#include "app/ui/actions.hpp"
#include "app/ui/gui.hpp"

// The panels that keep nothing from one frame to the next. `room` is the part of the window that they share with the
// scene, and their buttons add to `actions`.
namespace sp::app {

inline constexpr unsigned timeBarHeight = 74;

/// Each returns the rectangle that it covers.
sf::FloatRect drawErrors(const Workspace& workspace, const Diagnostics& errors, ImVec2 room,
                         std::vector<Action>& actions);
sf::FloatRect drawHelp(ImVec2 room);
/// Below `room`.
void drawTimeBar(Playback& playback, ImVec2 room, std::vector<Action>& actions);
void drawNotice(std::string_view words, ImVec2 room);

/// `1 error`, `2 errors`
std::string counted(std::size_t count, std::string_view noun);
/// `1:02.35`
std::string clockText(Time time);

} // namespace sp::app
