#pragma once

#include "engine/files/file.hpp"

namespace sp::files {

/// The folder of the files that come with the running program: `scene-player-data` beside it if there is one, as in a
/// build folder, and otherwise the installed `share/scene-player`.
const Path& dataFolder();

/// What an export for Windows calls the pack that it puts beside the program.
inline constexpr const char* exportedPackName = "game.zip";

/// DejaVu Sans, from that folder.
File defaultFont();

} // namespace sp::files
