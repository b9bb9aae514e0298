// Reads an input file, and checks that what it holds can be written and read back.
#include "engine/load/script.hpp"
#include "tests/fuzz/require.hpp"

#include <algorithm>

using namespace sp;
using namespace sp::test;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const load::Script script = load::parseScript("fuzzed", std::string(data, size));
    requirePrintable(script.diagnostics);
    require(std::ranges::is_sorted(script.inputs, {}, &Input::time), "events are in order of time");
    std::string written;
    for (const Input& input : script.inputs)
        written += load::scriptLine(input);
    require(load::parseScript("written", written).inputs == script.inputs, "a recording reads back exactly");
    return 0;
}
