#pragma once

#include "app/platform/desktop.hpp"
#include "app/session/playback.hpp"

namespace sp::app {

/// What the author has open: the last good scene, kept in step with its files, and what is wrong with the latest.
class Workspace {
public:
    Workspace(Seed seed, bool reloads) : seed_(seed), watcher_(reloads) {}

    /// If it does not load, whatever is playing plays on, and the file is opened as soon as it is mended.
    void open(const std::filesystem::path& file);
    /// The next scene to start replays these, and is recorded there if the path is not empty.
    void prepare(std::vector<Input> inputs, std::filesystem::path recording);
    void close();

    /// Reloads if files have changed, and notes new errors. True if there is something new to show.
    bool update();
    /// When update() should be called, even if nothing happens.
    [[nodiscard]] std::optional<Clock::time_point> nextCheck() const { return reloadAt_; }

    /// Null if no scene is playing.
    [[nodiscard]] Playback* playback() const { return playback_.get(); }
    [[nodiscard]] const FileWatcher& watcher() const { return watcher_; }

    /// The errors of the latest load if it failed, else those met while playing; none once dismissed.
    [[nodiscard]] const Diagnostics* errorsToShow() const;
    [[nodiscard]] bool hasFailedLoad() const { return failed_.has_value(); }
    void dismissErrors();
    [[nodiscard]] bool hasErrors() const { return failed_ || faultsReported_ > 0; }

private:
    struct FailedLoad {
        std::filesystem::path file;
        Diagnostics diagnostics;
        std::vector<std::filesystem::path> files;
    };

    void endPlayback();
    void reload();
    void fail(FailedLoad failure);
    void succeed();
    void watchFiles(std::vector<std::filesystem::path> files = {});
    bool reportNews();

    Seed seed_;
    std::vector<Input> inputs_;
    std::filesystem::path recording_;
    std::unique_ptr<Playback> playback_;
    std::optional<FailedLoad> failed_;
    bool dismissed_ = false;

    FileWatcher watcher_;
    std::optional<Clock::time_point> reloadAt_;
    const Scene* watchedScene_ = nullptr;
    /// What has been printed since the last load.
    Diagnostics reported_;
    std::size_t faultsReported_ = 0;
};

} // namespace sp::app
