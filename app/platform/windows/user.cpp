#include "app/platform/user.hpp"

#include "engine/files/windows/win32.hpp"

#include <array>

#include <windows.h>

namespace sp::app {

/// That of the menus. SDL's own call gives that of dates and numbers, which is often another.
std::string userLanguage() {
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
    LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), LOCALE_NAME_MAX_LENGTH, 0);
    return win32::narrow(name.data());
}

} // namespace sp::app
