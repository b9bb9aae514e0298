#include "engine/files/windows/win32.hpp"

#include <algorithm>

#include <windows.h>

namespace sp::win32 {
namespace {

constexpr std::wstring_view longMark = LR"(\\?\)";
/// It takes the place of the two backslashes before a server's name.
constexpr std::wstring_view longServerMark = LR"(\\?\UNC\)";

} // namespace

std::wstring wide(std::string_view utf8) {
    const auto size = static_cast<int>(utf8.size());
    std::wstring utf16(utf8.size(), L'\0');
    utf16.resize(static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, utf16.data(), size)));
    return utf16;
}

std::string narrow(std::wstring_view utf16) {
    const auto size = static_cast<int>(utf16.size());
    std::string utf8(3 * utf16.size(), '\0');
    utf8.resize(static_cast<std::size_t>(
        WideCharToMultiByte(CP_UTF8, 0, utf16.data(), size, utf8.data(), 3 * size, nullptr, nullptr)));
    return utf8;
}

std::wstring systemPath(const files::Path& path) {
    const std::wstring given = wide(path.text());
    std::wstring full(GetFullPathNameW(given.c_str(), 0, nullptr, nullptr), L'\0');
    full.resize(GetFullPathNameW(given.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr));
    if (full.size() < MAX_PATH || full.starts_with(longMark))
        return full;
    return full.starts_with(LR"(\\)") ? full.replace(0, 2, longServerMark) : full.insert(0, longMark);
}

files::Path plainPath(std::wstring_view path) {
    std::string text = path.starts_with(longServerMark)
                           ? "//" + narrow(path.substr(longServerMark.size()))
                           : narrow(path.substr(path.starts_with(longMark) ? longMark.size() : 0));
    std::ranges::replace(text, '\\', '/');
    return text;
}

std::error_code lastError() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

void HandleCloser::operator()(void* handle) const {
    CloseHandle(handle);
}

Handle own(void* handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

Handle openShared(const files::Path& path, std::uint32_t access, std::uint32_t flags) {
    const std::wstring name = systemPath(path);
    return own(CreateFileW(name.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                           OPEN_EXISTING, flags | FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

} // namespace sp::win32
