#pragma once

#include "app/cli/run.hpp"

namespace sp::app {

/// Whether a film can be made for this extension, such as `.gif`.
bool isFilmExtension(std::string_view extension);

/// Pipes the frames from 0 to `until` to ffmpeg. Returns the game at the end.
Game renderFilm(const Run& run, const RenderOptions& options);

} // namespace sp::app
