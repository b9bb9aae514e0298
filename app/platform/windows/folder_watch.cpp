#include "app/platform/windows/folder_watch.hpp"

#include <utility>

namespace sp::win32 {

FolderWatch::FolderWatch(const files::Path& folder, Reach reach, Listener listener)
    : folder_(openShared(folder, FILE_LIST_DIRECTORY, FILE_FLAG_OVERLAPPED)), reach_(reach),
      listener_(std::move(listener)) {
    request_.hEvent = this; // which is free for such use where there is a routine to call
    if (folder_)
        ask();
    if (!isAsking_)
        throw std::system_error(lastError());
}

FolderWatch::~FolderWatch() {
    listener_ = nullptr;
    CancelIo(folder_.get());
    while (isAsking_) // Windows may write to the buffer until it has called the routine
        SleepEx(INFINITE, TRUE);
}

void FolderWatch::ask() {
    constexpr DWORD ofFiles = FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_LAST_WRITE | FILE_NOTIFY_CHANGE_SIZE;
    const bool isDeep = reach_ == Reach::AllBelow;
    isAsking_ =
        ReadDirectoryChangesW(folder_.get(), news_.data(), static_cast<DWORD>(news_.size()), isDeep,
                              FILE_NOTIFY_CHANGE_DIR_NAME | (isDeep ? ofFiles : 0), nullptr, &request_, hear) != 0;
}

void CALLBACK FolderWatch::hear(DWORD error, DWORD size, OVERLAPPED* request) {
    FolderWatch& watch = *static_cast<FolderWatch*>(request->hEvent);
    watch.isAsking_ = false;
    if (!watch.listener_)
        return;
    if (error != ERROR_SUCCESS || size == 0)
        watch.listener_(Change::Unknown, {});
    for (DWORD at = 0; error == ERROR_SUCCESS && at < size;) {
        const auto* const entry = reinterpret_cast<const FILE_NOTIFY_INFORMATION*>(watch.news_.data() + at);
        watch.listener_(entry->Action == FILE_ACTION_MODIFIED ? Change::Written : Change::Named,
                        plainPath({entry->FileName, entry->FileNameLength / sizeof(wchar_t)}));
        at = entry->NextEntryOffset == 0 ? size : at + entry->NextEntryOffset;
    }
    if (error == ERROR_SUCCESS || error == ERROR_NOTIFY_ENUM_DIR)
        watch.ask();
}

} // namespace sp::win32
