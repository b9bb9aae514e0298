// Linked into the player under AddressSanitizer. Mesa's driver is unloaded before the program ends, which takes away
// its pointers to memory that it still holds, and LeakSanitizer would report that as a leak. So nothing is unloaded.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}
