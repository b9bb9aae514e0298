#pragma once

#include "engine/files/path.hpp"

#include <map>
#include <optional>

namespace sp::app {

/// From a path as a file writes it to the path that it must be in the export.
using NewPaths = std::map<std::string, std::string>;

/// A scene, a sheet's description or a translation, with those paths changed and its comments emptied. Any other
/// absolute path that it holds in place of a file's name, as for an editor, is cut down to that name. Each line keeps
/// its number. Nothing if it needs no change, or is another kind of file. Throws Failure.
std::optional<std::string> relinked(const files::Path& file, const std::string& bytes, const NewPaths& paths);

} // namespace sp::app
