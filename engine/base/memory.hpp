#pragma once

#include <cstddef>

namespace sp {

/// The heap memory of some vectors or strings, apart from whatever their elements own.
template <class... Containers>
std::size_t bytesOf(const Containers&... containers) {
    return ((containers.size() * sizeof(typename Containers::value_type)) + ...);
}

inline constexpr std::size_t cacheLine = 64;

/// Starts bringing memory into the cache.
inline void prefetchBytes([[maybe_unused]] const void* first, [[maybe_unused]] std::size_t bytes) {
#ifdef __GNUC__
    for (std::size_t offset = 0; offset < bytes; offset += cacheLine)
        __builtin_prefetch(static_cast<const char*>(first) + offset);
    asm volatile(""); // else GCC takes the caller for a function with no effect, and drops the call
#endif
}

} // namespace sp
