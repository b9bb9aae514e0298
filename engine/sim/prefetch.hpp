#pragma once

#include <cstddef>

namespace sp {

/// Starts bringing memory into the cache.
inline void prefetchBytes(const void* first, std::size_t bytes) {
    constexpr std::size_t cacheLine = 64;
    for (std::size_t offset = 0; offset < bytes; offset += cacheLine)
        __builtin_prefetch(static_cast<const char*>(first) + offset);
    asm volatile(""); // else GCC takes the caller for a function with no effect, and drops the call
}

} // namespace sp
