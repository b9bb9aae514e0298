#pragma once

#include "app/export/contents.hpp"

#include <iosfwd>

namespace sp::app {

/// The same contents give the same bytes. `out` must be able to seek. Throws Failure.
void writeZip(const Contents& contents, std::ostream& out);
std::string zipped(const Contents& contents);

/// Whether the file is a zip that writeZip() made, and that has not been added to since.
bool isUntouchedZip(const files::File& file);

} // namespace sp::app
