#pragma once

#include <filesystem>
#include <vector>

namespace sp::app {

std::vector<std::filesystem::path> bundledScenes();

/// What to play when no scene is named. A player that has no bundled scenes to offer came with an export, so that is
/// the pack beside it; for any other this is empty. Throws Failure if it has neither.
std::filesystem::path exportedGame();

/// `file`, or the bundled scene of that name if it is a bare name and there is no such file here.
std::filesystem::path orBundled(const std::filesystem::path& file);

} // namespace sp::app
