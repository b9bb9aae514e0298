#pragma once

#include "app/cli/headless_run.hpp"

namespace sp::app {

enum class FilmFormat : std::uint8_t { Gif, Mp4, Webm };

/// The format that a file's extension stands for, if it is a film's.
std::optional<FilmFormat> filmFormatOf(const files::Path& file);

/// Films the run from 0 to `options.until`. Returns the game at the end.
Game renderFilm(const HeadlessRun& run, FilmFormat format, const RenderOptions& options);

} // namespace sp::app
