#pragma once

#include <filesystem>
#include <string>

namespace sp::test {

/// Runs a command of the POSIX shell in a folder. It must succeed.
void runInShell(const std::filesystem::path& folder, const std::string& command);

} // namespace sp::test
