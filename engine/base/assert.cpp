#include "engine/base/assert.hpp"

#include <cstdio>
#include <cstdlib>

namespace sp {

void failAssertion(const char* claim, const char* file, int line) {
    std::fprintf(stderr, "%s:%d: it should hold that %s\n", file, line, claim);
    std::abort();
}

} // namespace sp
