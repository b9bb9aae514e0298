// What MinGW's runtime has to be told before main().
#include <cxxabi.h>

/// Expands `*.xml` among the arguments, which no shell on Windows does.
int _dowildcard = 1; // NOLINT(*-naming,*-reserved-identifier)

namespace {

/// When a thread ends, MinGW frees its `thread_local` variables and runs their destructors, in the order in which each
/// of those two jobs was first asked for. Unless a destructor is asked for before any such variable is used, they all
/// run on freed memory.
[[gnu::constructor(101)]] void destroyThreadLocalsBeforeFreeing() {
    abi::__cxa_thread_atexit([](void* /*nothing*/) {}, nullptr, nullptr);
}

} // namespace
