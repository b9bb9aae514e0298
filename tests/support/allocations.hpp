#pragma once

#include <cstddef>

namespace sp::test {

/// How many times this thread has allocated memory.
std::size_t allocations();

} // namespace sp::test
