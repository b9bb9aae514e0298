#include "app/platform/windows/command_line.hpp"
#include "engine/files/windows/win32.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <iterator>
#include <random>
#include <vector>

#include <windows.h>

#include <shellapi.h>

TEST_CASE("Windows reads back from a command line just the arguments that went into it") {
    std::mt19937 random(1);
    const std::vector<std::string> pieces = {"\"", "\\", " ", "\t", "a", "ж", "&", "%"};
    for (int round = 0; round < 300; ++round) {
        std::vector<std::string> arguments = {"ffmpeg", "", "", ""};
        for (int piece = 0; piece < 9; ++piece)
            arguments[1 + random() % 3] += pieces[random() % pieces.size()];
        int count = 0;
        wchar_t** const words =
            CommandLineToArgvW(sp::win32::wide(sp::win32::commandLineOf(arguments)).c_str(), &count);
        std::vector<std::string> read;
        std::transform(words, words + count, std::back_inserter(read), sp::win32::narrow);
        LocalFree(words);
        REQUIRE(read == arguments);
    }
}
