#include "tests/support/shell.hpp"

#include <doctest/doctest.h>

#include <cstdlib>

void sp::test::runInShell(const std::filesystem::path& folder, const std::string& command) {
    REQUIRE(std::system(("cd '" + folder.string() + "' && " + command).c_str()) == 0);
}
