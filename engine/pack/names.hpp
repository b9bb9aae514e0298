#pragma once

#include <optional>
#include <string>
#include <string_view>

// The names of a zip's files, as the programs that people zip with write them.
namespace sp::pack {

/// With its accents joined to their letters, as they are typed. macOS keeps them apart in the names of files.
std::string composed(std::string name);

/// Windows Explorer writes names in the code page of DOS, and does not say which. This gives a name in UTF-8 if it
/// reads as Russian: a word of Cyrillic letters, and no other sign outside ASCII.
std::optional<std::string> fromCodePage866(std::string_view name);

/// Whether a name in normal form stays within the folder that it is unpacked to, on every system.
bool staysInside(std::string_view name);

/// Whether it is one of the files that macOS leaves beside those of the user.
bool isClutter(std::string_view name);

} // namespace sp::pack
