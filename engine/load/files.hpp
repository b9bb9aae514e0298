#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace sp::load {

/// Why a file cannot be used, in words that follow its name.
class FileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A file that is past one of the limits, rather than missing or damaged.
class LimitError : public FileError {
public:
    using FileError::FileError;
};

/// A path as a scene writes it, with either kind of slash, relative to the file that holds it.
std::filesystem::path resolve(const std::filesystem::path& holder, std::string_view written);

/// The same for all the ways to write one file's path.
std::filesystem::path identity(const std::filesystem::path& path);

/// Throws FileError unless this is a regular file within the size limit. A pipe or a device could block for ever.
void requireRegularFile(const std::filesystem::path& path);

/// Throws FileError.
std::string readFile(const std::filesystem::path& path);

} // namespace sp::load
