#pragma once

#include "engine/files/source.hpp"

#include <string>

// People type a letter and its accent as one code point, and macOS keeps the two apart in the names of files. A name
// stays so when the file is copied to another system, or a packer lists it, and nobody can see the difference.
namespace sp::files {

/// With its accents joined to their letters.
std::string composed(std::string name);

/// The same files, each of which is found however the accents of its path are stored, as on macOS.
std::shared_ptr<const Source> withAccentsAlike(std::shared_ptr<const Source> source);

} // namespace sp::files
