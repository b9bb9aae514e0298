#pragma once

namespace sp {

/// Prints the claim and its place, and aborts.
[[noreturn]] void failAssertion(const char* claim, const char* file, int line);

} // namespace sp

/// States a precondition, which only a fault in the player can break. Optimised builds leave the test out.
#ifdef NDEBUG
#define SP_ASSERT(claim) static_cast<void>(sizeof(static_cast<bool>(claim)))
#else
#define SP_ASSERT(claim) (static_cast<bool>(claim) ? void() : ::sp::failAssertion(#claim, __FILE__, __LINE__))
#endif
