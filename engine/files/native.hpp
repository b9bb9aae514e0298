#pragma once

#include "engine/files/path.hpp"

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <system_error>

// The machine's own disk. There is a folder for each system, which has disk() too.
namespace sp::files {

/// The path as the operating system takes it, for those who watch or write the disk.
inline std::filesystem::path native(const Path& path) {
    return std::u8string(path.text().begin(), path.text().end());
}

/// The file of the program that is running.
Path programFile();

enum class Writing : std::uint8_t {
    Replace,
    Append,
    /// Fails if there is such a file already.
    New,
};

/// For bytes as they are, and not passed on to child processes. Null if it fails, and then errno says why.
std::FILE* openToWrite(const Path& path, Writing writing);

/// Renames a file in one step, over any that has the new name.
std::error_code replace(const Path& from, const Path& to);

} // namespace sp::files
