#pragma once

#include "app/platform/polled_files.hpp"
#include "app/platform/sleep.hpp"
#include "engine/files/file.hpp"

#include <memory>
#include <span>

namespace sp::app {

/// Tells when any of some files is written, replaced, made or removed, or a folder or link on the way to it is. It
/// costs nothing meanwhile.
class FileWatcher {
public:
    FileWatcher();
    FileWatcher(const FileWatcher&) = delete;
    FileWatcher& operator=(const FileWatcher&) = delete;
    ~FileWatcher();

    /// The files need not exist, and a `*` in a name stands for any text. One that has changed since it was looked up
    /// counts as a change now.
    void add(std::span<const files::File> files);
    void clear();

    /// Whether one has changed since the last call.
    bool takeChange();
    /// Has news when takeChange() may be true.
    [[nodiscard]] WaitHandle handle() const;
    /// Whether the system has refused to watch some files, whose changes only poll() will find.
    [[nodiscard]] bool needsPolling() const { return !unwatched_.empty(); }
    void poll() { hasChange_ |= unwatched_.takeChange(); }

private:
    struct State;
    std::unique_ptr<State> state_;
    PolledFiles unwatched_;
    bool hasChange_ = false;
};

} // namespace sp::app
