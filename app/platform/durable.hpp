#pragma once

#include <filesystem>
#include <functional>

// What it takes to keep other people's data safe. Both throw std::system_error.
namespace sp::app {

/// Returns once a file's bytes, or a folder's names, would outlast a power cut.
void flushToDisk(const std::filesystem::path& path);

/// Runs `job` while no other process runs one under the same lock file, which this makes. A kill lets go of it.
void whileLocked(const std::filesystem::path& lockFile, const std::function<void()>& job);

} // namespace sp::app
