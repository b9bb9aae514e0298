#pragma once

#include "app/session/project.hpp"
#include "app/ui/actions.hpp"
#include "app/ui/widgets.hpp"

// The panels that float over the scene. `room` is the part of the window that they share with it.
namespace sp::app {

/// These two return what they cover.
PanelArea drawErrors(const Project& project, const Diagnostics& errors, ImVec2 room, Actions& actions);
PanelArea drawHelp(const SceneInterests& interests, ImVec2 room);
/// With a bar, if there is a `progress` from 0 to 1.
void drawNotice(std::string_view words, std::optional<double> progress, ImVec2 room);

} // namespace sp::app
