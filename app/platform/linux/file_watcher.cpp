// Editors save by renaming, so it is a file's folder that is watched, for the file's name. Each folder and symbolic
// link on the way there is watched too, but only for being moved or removed itself, so that busy neighbours wake
// nobody.
#include "app/platform/file_watcher.hpp"

#include "engine/files/native.hpp"
#include "engine/scene/clips.hpp"

#include <sys/inotify.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

namespace sp::app {
namespace fs = std::filesystem;
namespace {

constexpr std::uint32_t ownChanges = IN_DELETE_SELF | IN_MOVE_SELF;
/// Not IN_MODIFY: a file is read once it is whole, and a log that grows beside it wakes nobody.
constexpr std::uint32_t entryChanges = IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE | IN_ATTRIB;
/// Where Linux gives up too, so that a loop of links ends.
constexpr int mostLinks = 40;

} // namespace

struct FileWatcher::State {
    int descriptor = -1;
    /// By watch, the names in that folder that matter. The watched thing's own events have the empty name.
    std::map<int, std::set<std::string>> names;
    /// Where each folder that has been followed really is; nothing if it does not exist.
    std::map<fs::path, std::optional<fs::path>> folders;
    /// Why the system refused a watch for the file in hand, or 0.
    int refusal = 0;

    void watch(const fs::path& path, std::uint32_t changes, const std::string& name = "") {
        const int id = descriptor < 0 ? -1 : inotify_add_watch(descriptor, path.c_str(), changes | IN_MASK_ADD);
        if (id >= 0)
            names[id].insert(name);
        else if (descriptor >= 0 && (errno == ENOSPC || errno == ENOMEM || !name.empty()))
            refusal = errno; // a folder on the way that may be passed but not read, as /home often is, is no loss
    }

    /// Watches the way to a folder, and returns where it really is.
    std::optional<fs::path> watchFolder(const fs::path& path, int linksLeft) {
        if (!path.has_relative_path())
            return path;
        if (const auto known = folders.find(path); known != folders.end())
            return known->second;
        std::optional<fs::path> real = watchFolder(path.parent_path(), linksLeft);
        if (real)
            real = enter(*real, path.filename(), linksLeft);
        if (refusal == 0)
            folders[path] = real;
        return real;
    }

    std::optional<fs::path> enter(const fs::path& folder, const fs::path& name, int linksLeft) {
        if (name.empty() || name == "." || name == "..")
            return name == ".." ? folder.parent_path() : folder;
        const fs::path path = folder / name;
        std::error_code missing;
        const fs::file_status status = fs::symlink_status(path, missing);
        if (fs::is_directory(status)) {
            watch(path, ownChanges);
            return path;
        }
        if (fs::is_symlink(status) && linksLeft > 0) {
            watch(path, ownChanges | IN_DONT_FOLLOW);
            return watchFolder(folder / fs::read_symlink(path, missing), linksLeft - 1);
        }
        watch(folder, entryChanges, name); // for it to be made
        return std::nullopt;
    }

    void watchFile(const fs::path& path, int linksLeft) {
        const std::optional<fs::path> folder = watchFolder(path.parent_path(), linksLeft);
        if (!folder)
            return;
        watch(*folder, entryChanges, path.filename());
        std::error_code isNoLink;
        const fs::path target = fs::read_symlink(*folder / path.filename(), isNoLink);
        if (!isNoLink && linksLeft > 0)
            watchFile(*folder / target, linksLeft - 1);
    }

    [[nodiscard]] bool matters(int id, std::string_view name) const {
        const auto watched = names.find(id);
        return watched != names.end() && std::ranges::any_of(watched->second, [&](const std::string& pattern) {
                   return matchesPattern(name, pattern);
               });
    }

    /// Whether any of them matters.
    [[nodiscard]] bool readEvents() const {
        bool hasChange = false;
        alignas(inotify_event) std::array<char, 4096> buffer;
        for (ssize_t length = 0; (length = read(descriptor, buffer.data(), buffer.size())) > 0;) {
            for (const char* next = buffer.data(); next < buffer.data() + length;) {
                const auto* const event = reinterpret_cast<const inotify_event*>(next);
                hasChange |=
                    (event->mask & IN_Q_OVERFLOW) != 0 || matters(event->wd, event->len > 0 ? event->name : "");
                next += sizeof(inotify_event) + event->len;
            }
        }
        return hasChange;
    }
};

FileWatcher::FileWatcher() : state_(std::make_unique<State>()) {}

FileWatcher::~FileWatcher() {
    if (state_->descriptor >= 0)
        close(state_->descriptor);
}

void FileWatcher::add(std::span<const files::File> files) {
    State& state = *state_;
    for (const files::File& file : files) {
        if (state.descriptor < 0)
            state.descriptor = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
        state.refusal = state.descriptor < 0 ? errno : 0;
        std::error_code noWorkingFolder;
        for (const files::Path& path : {file.path(), file.identity()}) // whose accents may be stored in another way
            state.watchFile(fs::absolute(files::native(path), noWorkingFolder), mostLinks);
        hasChange_ |= file.hasChanged();
        if (state.refusal == ENOSPC)
            unwatched_.add(file, "the limit fs.inotify.max_user_watches has been reached");
        else if (state.refusal != 0)
            unwatched_.add(file, std::generic_category().message(state.refusal));
    }
}

void FileWatcher::clear() {
    for (const auto& [id, names] : std::exchange(state_->names, {}))
        inotify_rm_watch(state_->descriptor, id);
    state_->folders.clear();
    unwatched_.clear();
}

bool FileWatcher::takeChange() {
    hasChange_ |= state_->readEvents();
    return std::exchange(hasChange_, false);
}

WaitHandle FileWatcher::handle() const {
    return state_->descriptor;
}

} // namespace sp::app
