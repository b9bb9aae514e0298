#pragma once

#include "app/session/session.hpp"
#include "app/ui/actions.hpp"
#include "app/ui/widgets.hpp"

namespace sp::app {

inline constexpr unsigned timeBarHeight = 74;

/// Below `room`, and as wide.
void drawTimeBar(const Session& session, ImVec2 room, Actions& actions);

} // namespace sp::app
