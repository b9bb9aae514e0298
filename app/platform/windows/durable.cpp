#include "app/platform/durable.hpp"

#include "engine/files/windows/win32.hpp"

#include <windows.h>

namespace sp::app {

void flushToDisk(const std::filesystem::path& path) {
    const win32::Handle file = win32::openShared(path, GENERIC_WRITE);
    if (file && FlushFileBuffers(file.get()) != 0)
        return;
    // Only some file systems have a way to flush a folder.
    if (const std::error_code cause = win32::lastError(); !std::filesystem::is_directory(path))
        throw std::system_error(cause);
}

void whileLocked(const std::filesystem::path& lockFile, const std::function<void()>& job) {
    const std::wstring name = win32::systemPath(lockFile);
    const win32::Handle lock = win32::own(
        CreateFileW(name.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_ALWAYS, 0, nullptr));
    OVERLAPPED firstByte{};
    if (!lock || LockFileEx(lock.get(), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &firstByte) == 0)
        throw std::system_error(win32::lastError());
    job();
}

} // namespace sp::app
