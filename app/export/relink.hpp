#pragma once

#include "engine/files/file.hpp"

#include <map>
#include <optional>

namespace sp::app {

/// From a path as a file writes it to the path that it must be in the export.
using NewPaths = std::map<std::string, std::string>;

/// A scene, a sheet's description or a translation, with those paths changed and all else as it was. Any other absolute
/// path that it holds in place of a file's name, as in a comment or for an editor, is cut down to that name.
/// Nothing if the file needs no change. Throws Failure.
std::optional<std::string> relinked(const files::File& file, const NewPaths& paths);

} // namespace sp::app
