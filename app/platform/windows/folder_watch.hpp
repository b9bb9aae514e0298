#pragma once

#include "engine/files/windows/win32.hpp"

#include <array>
#include <functional>
#include <string>

#include <windows.h>

namespace sp::win32 {

/// Tells of changes in one folder. It does so on the thread that made it, while that is in an alertable wait.
class FolderWatch {
public:
    enum class Reach : std::uint8_t { AllBelow, OwnSubfolders };
    enum class Change : std::uint8_t {
        Written,
        /// Made, removed or renamed.
        Named,
        /// Anything may have happened: there was too much to list, or the folder has gone.
        Unknown,
    };
    /// The name is relative to the folder.
    using Listener = std::function<void(Change, const files::Path& name)>;

    /// Throws std::system_error if the folder cannot be watched, as on some network drives.
    FolderWatch(const files::Path& folder, Reach reach, Listener listener);
    FolderWatch(const FolderWatch&) = delete;
    FolderWatch& operator=(const FolderWatch&) = delete;
    ~FolderWatch();

private:
    void ask();
    static void CALLBACK hear(DWORD error, DWORD size, OVERLAPPED* request);

    Handle folder_;
    Reach reach_;
    Listener listener_;
    OVERLAPPED request_{};
    bool isAsking_ = false;
    /// As much as a network drive will fill.
    alignas(FILE_NOTIFY_INFORMATION) std::array<char, 65'536> news_{};
};

} // namespace sp::win32
