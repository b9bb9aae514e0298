#pragma once

#include "engine/files/file.hpp"

namespace sp::files {

/// The folder of the files that come with the running program: `scene-player-data` beside it if there is one, as in a
/// build folder, and otherwise the installed `share/scene-player`.
const Path& dataFolder();

/// DejaVu Sans, from that folder.
File defaultFont();

} // namespace sp::files
