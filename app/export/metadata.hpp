#pragma once

#include <string>

namespace sp::app {

/// A PNG, JPEG, WebP or WAV file without the notes that cameras and editors leave in it, which tell where its sources
/// lay and where a photo was taken. It shows and sounds the same. A PNG or a JPEG keeps its author and its copyright.
/// Any other kind of file stays as it is.
std::string withoutMetadata(std::string bytes);

} // namespace sp::app
