#pragma once

#include <filesystem>
#include <vector>

namespace sp::app {

std::vector<std::filesystem::path> bundledScenes();

/// `file`, or the bundled scene of that name if it is a bare name and there is no such file here.
std::filesystem::path orBundled(const std::filesystem::path& file);

} // namespace sp::app
