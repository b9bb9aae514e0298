#include "app/session/workspace.hpp"

#include "engine/files/native.hpp"

#include <spdlog/spdlog.h>

namespace sp::app {
namespace {

/// Editors save in several steps; this lets them finish.
constexpr std::chrono::milliseconds settling{50};

std::vector<std::filesystem::path> pathsOf(const load::Library& library) {
    std::vector<std::filesystem::path> paths;
    for (const files::Path& file : library.files())
        paths.push_back(files::native(file));
    return paths;
}

} // namespace

void Workspace::prepare(std::vector<Input> inputs, std::filesystem::path recording) {
    inputs_ = std::move(inputs);
    recording_ = std::move(recording);
}

void Workspace::open(const std::filesystem::path& file) {
    watchFiles({file}); // before it is read, so that no save is missed
    auto library = std::make_shared<load::Library>();
    if (const Loaded& loaded = library->load(file); !loaded.scene)
        return fail({file, loaded.diagnostics, pathsOf(*library)});
    endPlayback();
    playback_ = std::make_unique<Playback>(file, std::move(library), seed_, std::exchange(inputs_, {}));
    if (!recording_.empty())
        playback_->record(std::exchange(recording_, {}));
    spdlog::info("playing {} with --seed {}", quotePath(file), seed_);
    succeed();
}

void Workspace::close() {
    endPlayback();
    succeed();
}

void Workspace::endPlayback() {
    if (playback_ && playback_->isRecording())
        spdlog::info("the recording ends here, as it is of {}", quotePath(playback_->file()));
    playback_.reset();
}

/// A scene that the run has been in must still load, or the replay would not come to the same place.
void Workspace::reload() {
    auto library = std::make_shared<load::Library>();
    for (std::vector<std::filesystem::path> due = {playback_->file()}; !due.empty();) {
        const Loaded& loaded = library->load(due.back());
        due.pop_back();
        if (!loaded.scene)
            return fail({playback_->file(), loaded.diagnostics, pathsOf(*library)});
        for (const Link& link : loaded.scene->links) {
            if (playback_->library().has(link.file) && !library->has(link.file) &&
                std::ranges::count(due, files::native(link.file)) == 0)
                due.push_back(files::native(link.file));
        }
    }
    playback_->reload(std::move(library));
    spdlog::info("reloaded {}", quotePath(playback_->file()));
    succeed();
}

void Workspace::fail(FailedLoad failure) {
    writeMessages(failure.diagnostics.text());
    failed_ = std::move(failure);
    dismissed_ = false;
    watchFiles();
}

void Workspace::succeed() {
    failed_.reset();
    dismissed_ = false;
    reported_ = {};
    faultsReported_ = 0;
    watchedScene_ = nullptr;
    watchFiles();
}

void Workspace::watchFiles(std::vector<std::filesystem::path> files) {
    for (const auto& more : {playback_ ? pathsOf(playback_->library()) : files, failed_ ? failed_->files : files})
        files.insert(files.end(), more.begin(), more.end());
    watcher_.watch(files);
}

bool Workspace::update() {
    if (watcher_.takeChange() && !reloadAt_)
        reloadAt_ = Clock::now() + settling;
    if (!reloadAt_ || Clock::now() < *reloadAt_)
        return playback_ && reportNews();
    reloadAt_.reset();
    const bool wantsAnother = failed_ && (!playback_ || failed_->file != playback_->file());
    const std::filesystem::path other = wantsAnother ? failed_->file : "";
    if (playback_)
        reload();
    if (wantsAnother)
        open(other);
    return true;
}

/// A change of scene may have loaded more files, and a tick may have halted an object.
bool Workspace::reportNews() {
    const Diagnostics& faults = playback_->timeline().game().faults();
    const Scene* const scene = &playback_->world().scene();
    if (scene == watchedScene_ && faults.size() == faultsReported_)
        return false;
    watchedScene_ = scene;
    watchFiles();
    if (faults.size() > faultsReported_)
        dismissed_ = false;
    faultsReported_ = faults.size();

    Diagnostics all = playback_->library().warnings();
    all.merge(faults);
    const std::size_t old = reported_.kept().size();
    reported_.merge(all);
    for (std::size_t i = old; i < std::min(reported_.kept().size(), limits::messages); ++i)
        writeMessages(reported_.kept()[i].text());
    return true;
}

const Diagnostics* Workspace::errorsToShow() const {
    if (dismissed_ || !hasErrors())
        return nullptr;
    return failed_ ? &failed_->diagnostics : &playback_->timeline().game().faults();
}

void Workspace::dismissErrors() {
    dismissed_ = true;
    if (failed_ && (!playback_ || failed_->file != playback_->file())) { // a drop that the author has given up on
        failed_.reset();
        watchFiles();
    }
}

} // namespace sp::app
