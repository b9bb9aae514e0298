// Linked into the player and the unit tests under AddressSanitizer, to keep its leak checker from two false alarms.

// Mesa's driver is unloaded before the program ends, which takes away its pointers to memory that it still holds, and
// that would be reported as a leak. So nothing is unloaded.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}

// The checker guesses the size of a library's thread-local block from its address, and crashes on the one in 256 that
// misleads it. It finds those blocks without guessing too, as the dynamic linker's allocations.
extern "C" const char* __asan_default_options() { // NOLINT(bugprone-reserved-identifier,readability-identifier-naming)
    return "intercept_tls_get_addr=0";
}
