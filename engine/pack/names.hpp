#pragma once

#include <string_view>

// The names of a zip's files, as the programs that people zip with write them.
namespace sp::pack {

/// Windows Explorer writes names in the code page of DOS, and does not say which. Given all such names of one zip, this
/// tells Russian from Western: there the letters outside ASCII make up words, and here they stand among Latin ones.
const char* codePageOf(std::string_view names);

/// Whether a name in normal form stays within the folder that it is unpacked to, on every system.
bool staysInside(std::string_view name);

/// Whether it is one of the files that macOS leaves beside those of the user.
bool isClutter(std::string_view name);

} // namespace sp::pack
