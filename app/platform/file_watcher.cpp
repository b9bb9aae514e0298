#include "app/platform/desktop.hpp"

#include "engine/files/file.hpp"
#include "engine/files/native.hpp"

#include <spdlog/spdlog.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <utility>

namespace sp::app {
namespace fs = std::filesystem;

FileWatcher::FileWatcher(bool isOn) : descriptor_(isOn ? inotify_init1(IN_NONBLOCK | IN_CLOEXEC) : -1) {
    if (isOn && descriptor_ < 0)
        spdlog::warn("live reload is off, as files cannot be watched: {}", std::generic_category().message(errno));
}

FileWatcher::~FileWatcher() {
    if (descriptor_ >= 0)
        close(descriptor_);
}

void FileWatcher::watch(const std::vector<fs::path>& files) {
    if (descriptor_ < 0)
        return;
    const std::map<int, std::set<std::string>> before = std::exchange(names_, {});
    std::error_code ignored;
    for (const fs::path& file : std::set(files.begin(), files.end())) {
        watchEntry(fs::absolute(file, ignored));
        watchEntry(files::native(files::File(file).identity())); // what a symbolic link leads to
    }
    for (const auto& [folder, names] : before) {
        if (!names_.contains(folder))
            inotify_rm_watch(descriptor_, folder);
    }
}

/// If the folder does not exist, watches for it to be made.
void FileWatcher::watchEntry(const fs::path& path) {
    // Not IN_MODIFY: a file is read once it is whole, and a log that grows beside it wakes nobody.
    constexpr std::uint32_t changes =
        IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE | IN_ATTRIB | IN_DELETE_SELF | IN_MOVE_SELF;
    const int folder = inotify_add_watch(descriptor_, path.parent_path().c_str(), changes);
    if (folder >= 0)
        names_[folder].insert({path.filename().string(), ""}); // the folder's own events have no name
    else if (path.has_relative_path())
        watchEntry(path.parent_path());
}

bool FileWatcher::takeChange() {
    bool changed = false;
    alignas(inotify_event) std::array<char, 4096> buffer;
    for (ssize_t length = 0; (length = read(descriptor_, buffer.data(), buffer.size())) > 0;) {
        for (const char* next = buffer.data(); next < buffer.data() + length;) {
            const auto* const event = reinterpret_cast<const inotify_event*>(next);
            const auto folder = names_.find(event->wd);
            changed |= (event->mask & IN_Q_OVERFLOW) != 0 ||
                       (folder != names_.end() && folder->second.contains(event->len > 0 ? event->name : ""));
            next += sizeof(inotify_event) + event->len;
        }
    }
    return changed;
}

} // namespace sp::app
