#pragma once

#include "engine/load/library.hpp"

#include <filesystem>

namespace sp::app {

/// Throws UsageError if writing `target` would destroy an author's work: a file that `scene` uses, or that any scene
/// it leads to does, or a file of input such as a recording. `library` is only a head start, and is left as it is.
void requireExpendable(const std::filesystem::path& target, const load::Library& library, const files::Path& scene);

/// Whether the file starts as input does, with a seed or with events.
bool holdsInput(const std::filesystem::path& file);

} // namespace sp::app
