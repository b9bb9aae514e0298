#pragma once

#include "app/platform/sleep.hpp"

#include <cstdint>

// Windows promises that only the low 32 bits of a handle matter, and that none is 0.
namespace sp::win32 {

/// Has news when the thread's windows have messages.
inline constexpr app::WaitHandle messageQueue = 0;

inline app::WaitHandle toWaitHandle(void* handle) {
    return static_cast<app::WaitHandle>(reinterpret_cast<std::intptr_t>(handle));
}

inline void* fromWaitHandle(app::WaitHandle handle) {
    return reinterpret_cast<void*>(std::intptr_t{handle}); // NOLINT(performance-no-int-to-ptr)
}

} // namespace sp::win32
