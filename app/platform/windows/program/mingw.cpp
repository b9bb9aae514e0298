// Where MinGW's runtime has to be put right.
#include <codecvt>
#include <cwchar>

/// Expands `*.xml` among the arguments, which no shell on Windows does.
int _dowildcard = 1; // NOLINT(*-naming,*-reserved-identifier)

/// std::filesystem::path gives its strings as UTF-8, but takes them through the "C" locale, as Latin-1. The linker is
/// told to call this in place of that locale's std::codecvt::do_in().
std::codecvt_base::result readUtf8(const void* facet, std::mbstate_t& state, const char* from, const char* fromEnd,
                                   const char*& fromNext, wchar_t* to, wchar_t* toEnd,
                                   wchar_t*& toNext) asm("__wrap_" DO_IN);
std::codecvt_base::result readUtf8(const void* /*facet*/, std::mbstate_t& state, const char* from, const char* fromEnd,
                                   const char*& fromNext, wchar_t* to, wchar_t* toEnd, wchar_t*& toNext) {
    return std::codecvt_utf8_utf16<wchar_t>().in(state, from, fromEnd, fromNext, to, toEnd, toNext);
}
