#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

// What it takes to keep other people's data safe. Each throws std::system_error.
namespace sp::app {

/// As replaceFile(), whose Failure it throws too. Even a power cut leaves the whole old file or the whole new one.
void replaceDurably(const std::filesystem::path& path, std::string_view bytes);

/// Returns once a file's bytes, or a folder's names, would outlast a power cut.
void flushToDisk(const std::filesystem::path& path);

/// Runs `job` while no other process runs one under the same lock file, which this makes. A kill lets go of it.
void whileLocked(const std::filesystem::path& lockFile, const std::function<void()>& job);

} // namespace sp::app
