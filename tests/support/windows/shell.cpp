// These tests run under Wine, which has calls of its own for reaching the programs of the Linux beneath it.
#include "tests/support/shell.hpp"

#include <doctest/doctest.h>

#include <array>

#include <windows.h>

namespace {

template <class Function>
Function* fromWine(const wchar_t* library, const char* name) {
    const auto function = reinterpret_cast<void (*)()>(GetProcAddress(GetModuleHandleW(library), name));
    REQUIRE_MESSAGE((function != nullptr), "this test needs Wine");
    return reinterpret_cast<Function*>(function);
}

} // namespace

void sp::test::runInShell(const std::filesystem::path& folder, const std::string& command) {
    const std::string place = fromWine<char*(const wchar_t*)>(L"kernel32", "wine_get_unix_file_name")(folder.c_str());
    const std::string line = "cd '" + place + "' && " + command;
    const std::array<const char*, 4> words = {"/bin/sh", "-c", line.c_str(), nullptr};
    REQUIRE(fromWine<LONG(const char* const*, BOOL)>(L"ntdll", "__wine_unix_spawnvp")(words.data(), TRUE) == 0);
}
