// Windows will not rename a folder that has anything open inside it, and a watch keeps its folder open. So only the
// topmost of the files' folders are watched, each with all that lies below it, and the author can move any of them.
#include "app/platform/file_watcher.hpp"

#include "app/platform/windows/folder_watch.hpp"
#include "app/platform/windows/wait_handle.hpp"
#include "engine/base/unicode.hpp"
#include "engine/scene/clips.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <list>
#include <map>
#include <set>
#include <string>
#include <utility>

namespace sp::app {
namespace {

using win32::FolderWatch;

/// Windows tells of each write and not of the last, so a change counts once there has been none for this long.
constexpr std::chrono::milliseconds settling{40};

/// The same for a path in any letter case, with or without a slash at its end.
std::string keyOf(const files::Path& path) {
    std::string key;
    appendInCase(key, path.text(), LetterCase::Lower);
    return key.ends_with('/') ? key : key + '/';
}

files::Path nearestFolder(const files::Path& file) {
    files::Path folder = file.folder();
    while (files::disk()->status(folder).kind != files::Status::Kind::Folder && folder.folder() != folder)
        folder = folder.folder();
    return folder;
}

} // namespace

struct FileWatcher::State {
    /// It rings when a change has settled.
    win32::Handle alarm{CreateWaitableTimerW(nullptr, TRUE, nullptr)};
    // These are by keyOf().
    std::set<std::string> names;
    std::set<std::string> patterns;
    std::set<std::string> foldersOnTheWay;
    /// Last, as one can still call back while another is being destroyed.
    std::map<std::string, std::list<FolderWatch>> watches;

    void ringIn(std::chrono::milliseconds delay) const {
        LARGE_INTEGER due;
        due.QuadPart = -10'000 * delay.count();
        SetWaitableTimer(alarm.get(), &due, 0, nullptr, nullptr, FALSE);
    }

    [[nodiscard]] bool matters(FolderWatch::Change change, const std::string& key) const {
        return change == FolderWatch::Change::Unknown || names.contains(key) ||
               (change == FolderWatch::Change::Named && foldersOnTheWay.contains(key)) ||
               std::ranges::any_of(patterns, [&](const std::string& pattern) { return matchesPattern(key, pattern); });
    }

    FolderWatch::Listener listenerFor(const files::Path& folder) {
        return [this, folder](FolderWatch::Change change, const files::Path& name) {
            if (matters(change, keyOf(folder / name)))
                ringIn(settling);
        };
    }

    /// Throws std::system_error.
    void watch(const files::Path& file) {
        const std::string key = keyOf(file);
        (key.find('*') == std::string::npos ? names : patterns).insert(key);
        bool isCovered = false;
        for (std::size_t slash = key.find('/'); slash + 1 < key.size(); slash = key.find('/', slash + 1))
            isCovered |= watches.contains(*foldersOnTheWay.insert(key.substr(0, slash + 1)).first);
        if (isCovered)
            return;

        const files::Path folder = nearestFolder(file);
        std::list<FolderWatch> added;
        added.emplace_back(folder, FolderWatch::Reach::AllBelow, listenerFor(folder));
        try { // a watch does not hear of its own folder being moved
            added.emplace_back(folder.folder(), FolderWatch::Reach::OwnSubfolders, listenerFor(folder.folder()));
        } catch (const std::system_error& error) {
            spdlog::debug("the folder above {} is not watched: {}", folder.text(), error.what());
        }
        const std::string top = keyOf(folder);
        std::erase_if(watches, [&](const auto& entry) { return entry.first.starts_with(top); });
        watches[top] = std::move(added);
    }
};

FileWatcher::FileWatcher() : state_(std::make_unique<State>()) {}

FileWatcher::~FileWatcher() = default;

void FileWatcher::add(std::span<const files::File> files) {
    State& state = *state_;
    for (const files::File& file : files) {
        try {
            // The two differ where there is a link on the way.
            state.watch(win32::plainPath(win32::systemPath(file.path())));
            state.watch(file.identity());
        } catch (const std::system_error& error) {
            unwatched_.add(file, error.code().message());
        }
    }
    if (!files.empty()) { // Wine watches a subfolder only once it has been opened
        for (const std::string& folder : state.foldersOnTheWay)
            win32::openShared(folder, FILE_LIST_DIRECTORY);
    }
    hasChange_ |= std::ranges::any_of(files, &files::File::hasChanged);
}

void FileWatcher::clear() {
    state_->watches.clear();
    state_->names.clear();
    state_->patterns.clear();
    state_->foldersOnTheWay.clear();
    unwatched_.clear();
}

bool FileWatcher::takeChange() {
    SleepEx(0, TRUE); // lets the watches call back
    if (WaitForSingleObject(state_->alarm.get(), 0) == WAIT_OBJECT_0) {
        hasChange_ = true;
        state_->ringIn(std::chrono::hours(1)); // only setting it again stops the ringing
        CancelWaitableTimer(state_->alarm.get());
    }
    return std::exchange(hasChange_, false);
}

WaitHandle FileWatcher::handle() const {
    return win32::toWaitHandle(state_->alarm.get());
}

} // namespace sp::app
