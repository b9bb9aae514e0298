#pragma once

#include "engine/files/path.hpp"

#include <filesystem>

namespace sp::files {

/// The path as the operating system takes it, for those who watch or write the disk.
inline std::filesystem::path native(const Path& path) {
    return std::u8string(path.text().begin(), path.text().end());
}

} // namespace sp::files
