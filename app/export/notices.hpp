#pragma once

#include "app/export/contents.hpp"

#include <vector>

namespace sp::app {

/// The copyright and licence that a font holds, under its file's name; empty if it holds none. Throws FileError.
std::string fontNotice(const files::File& font);

/// The files such as `LICENSE` and `OFL.txt` that lie in a folder.
std::vector<files::File> licencesIn(const files::Path& folder, const std::shared_ptr<const files::Source>& source);

/// Those of all the fonts and licence files among these.
std::string noticesOf(const Contents& contents);

} // namespace sp::app
