// This is apart from the rest of Memory so that the web's lean player can leave it out: to make any stream takes all of
// the standard library's locales.
#include "engine/files/memory.hpp"

#include <sstream>

namespace sp::files {

std::unique_ptr<std::istream> Memory::open(const Path& path) const {
    return std::make_unique<std::istringstream>(read(path, std::string::npos));
}

} // namespace sp::files
