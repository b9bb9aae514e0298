#pragma once

#include "engine/base/text.hpp"
#include "engine/scene/diagnostics.hpp"

#include <cstdio>
#include <cstdlib>

namespace sp::test {

inline void require(bool holds, const char* claim) {
    if (!holds) {
        std::fprintf(stderr, "It is not so that %s.\n", claim);
        std::abort();
    }
}

inline void requirePrintable(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics.kept()) {
        const std::string line = diagnostic.headline() + diagnostic.source;
        require(printable(line, line.size()) == line, "messages are safe to print");
    }
    require(diagnostics.text().empty() == (diagnostics.size() == 0), "messages are shown");
}

} // namespace sp::test
