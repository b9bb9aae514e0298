#include "app/session/project.hpp"

#include "app/io/output.hpp"

#include <spdlog/spdlog.h>

#include <utility>

namespace sp::app {
namespace {

/// Editors save in several steps; this lets them finish.
constexpr std::chrono::milliseconds settling{50};

} // namespace

Project::Project(Options options, TimeSource now, Executor executor)
    : options_(std::move(options)), now_(std::move(now)), executor_(std::move(executor)) {}

void Project::open(const files::Path& file) {
    loading_ = {file, now_()};
    finishSaving(); // it may be the same game again
    openingLog_ = options_.past == Past::Kept ? std::make_shared<RunLog>() : nullptr;
    const StoreOpener openStore = [stored = options_.stored, storageOf = options_.storageOf](const Scene& first) {
        return StoreFiles(storageOf ? storageOf(first) : nullptr, stored);
    };
    opening_ = runInBackground(
        executor_,
        [run = RunDefinition{file, options_.seed, options_.inputs, {options_.locale}, openingLog_, options_.past},
         openStore, now = now_]() mutable { return openScene(std::move(run), openStore, now); });
}

void Project::waitUntilOpen(std::optional<Clock::duration> most) {
    if (opening_.valid() && (!most || opening_.wait_for(*most) == std::future_status::ready)) {
        opening_.wait();
        update();
    }
}

void Project::close() {
    opening_ = {};
    finishSaving();
    endSession();
    startAfresh();
}

bool Project::finishSaving() {
    if (!session_ || !saver_)
        return true;
    session_->autosave();
    const bool isWritten = saver_->finish(session_->takeStoreChanges());
    collectStoreNotices();
    return isWritten;
}

void Project::collectStoreNotices() {
    for (StoreNotice& notice : saver_ ? saver_->takeNotices() : std::vector<StoreNotice>()) {
        logNotice(notice);
        notices_.push_back(std::move(notice.words));
    }
}

void Project::noteFileChange() {
    if (!reloadAt_)
        reloadAt_ = now_() + settling;
}

bool Project::update() {
    bool hasNews = false;
    if (isReady(reloading_)) {
        finishReload(reloading_.get());
        hasNews = true;
    }
    if (isReady(opening_)) {
        finishOpen(opening_.get());
        hasNews = true;
    }
    if (!loading() && reloadAt_ && now_() >= *reloadAt_)
        startReload();
    if (session_ && saver_) {
        saver_->update(session_->takeStoreChanges(), now_());
        collectStoreNotices();
        hasNews |= followRun();
        updateLookAhead();
    }
    return hasNews;
}

/// A change that comes during a load waits for that load to end.
std::optional<Clock::time_point> Project::nextCheck() const {
    return earliest({loading() ? std::nullopt : reloadAt_, saver_ ? saver_->nextCheck() : std::nullopt});
}

std::optional<Project::Loading> Project::loading() const {
    return opening_.valid() || reloading_.valid() ? std::optional(loading_) : std::nullopt;
}

void Project::startReload() {
    reloadAt_.reset();
    if (session_) {
        loading_ = {session_->file(), now_()};
        reloading_ =
            runInBackground(executor_, [visited = session_->timeline().scenes()] { return reloadScenes(visited); });
    }
    if (failedOpen_)
        open(failedOpen_->file);
}

void Project::finishOpen(Load load) {
    if (load.hasFailed())
        return fail(failedOpen_, std::move(load));
    endSession();
    session_ = std::move(load.session);
    log_ = std::move(openingLog_);
    if (load.store)
        saver_.emplace(std::move(*load.store), executor_);
    options_.inputs = {};
    options_.stored.reset();
    if (!options_.recording.empty()) {
        recording_ = options_.recording;
        session_->record(std::exchange(options_.recording, {}));
    }
    spdlog::info("playing {} with --seed {}", quotePath(load.file), options_.seed);
    startAfresh();
}

void Project::finishReload(Load load) {
    if (load.hasFailed())
        return fail(failedReload_, std::move(load));
    session_->reload(std::move(load.library));
    spdlog::info("reloaded {}", quotePath(load.file));
    failedReload_.reset();
    startAfresh();
    for (const Loaded* const scene : load.scenes) // a long replay has not reached them all yet
        watchList_.add(*scene);
}

void Project::fail(std::optional<Load>& failure, Load load) {
    writeMessages(load.scenes.back()->diagnostics.text());
    isDismissed_ = false;
    // The save that broke a file has been seen. A folder may have been swapped too, so the watches are made anew.
    WatchList before = std::exchange(watchList_, {});
    watchList_.clear();
    for (const Loaded* const scene : load.scenes)
        watchList_.add(*scene);
    watchList_.addAsTheyAreNow(before);
    failure = std::move(load);
}

void Project::endSession() {
    if (saver_)
        saver_->finish({});
    collectStoreNotices();
    saver_.reset();
    if (session_ && session_->isRecording())
        spdlog::info("the recording ends here, as it is of {}", quotePath(session_->file()));
    session_.reset();
    reloading_ = {};
    reloadAt_.reset();
    failedOpen_.reset();
    failedReload_.reset();
}

/// Forgets all that was worked out from the scenes of the library before.
void Project::startAfresh() {
    watchList_.clear();
    if (failedOpen_)
        watchList_.add(*failedOpen_->scenes.back());
    playErrors_.forgetScenes();
    isDismissed_ = false;
    scene_.reset();
    interests_ = {};
    lookingAhead_ = {};
    nextScenes_.clear();
}

/// A tick may have changed the scene, asked for more files, halted an object or failed to be recorded.
bool Project::followRun() {
    const std::optional<std::string> recordingFault = session_->takeRecordingFault();
    if (recordingFault) {
        playErrors_.noteRecordingFault(recording_, *recordingFault);
        isDismissed_ = false;
    }
    if (std::optional<std::string> strays = log_ && !isSeeking() ? log_->takeStrayPresses() : std::nullopt) {
        spdlog::warn("{}", *strays);
        notices_.push_back(std::move(*strays));
    }
    const Timeline& timeline = session_->timeline();
    const std::vector<VisitedScenes::Visit>& visits = timeline.scenes().visits();
    const bool isNewScene = scene_ != session_->world().sharedScene();
    if (!isNewScene && visits_ == visits.size() && playErrors_.gameFaults() == timeline.game().faults().size())
        return recordingFault.has_value();

    for (std::size_t i = scene_ ? visits_ : 0; i < visits.size(); ++i)
        watchList_.add(*visits[i].loaded);
    visits_ = visits.size();
    if (playErrors_.note(timeline))
        isDismissed_ = false;
    if (isNewScene) {
        scene_ = session_->world().sharedScene();
        interests_ = interestsOf(*scene_);
        wantsLookAhead_ = !scene_->links.empty();
        nextScenes_.clear();
    }
    return true;
}

/// One job at a time, and none for the scenes that a seek only passes through.
void Project::updateLookAhead() {
    if (wantsLookAhead_ && !isSeeking() && (!lookingAhead_.valid() || isReady(lookingAhead_))) {
        wantsLookAhead_ = false;
        lookingAhead_ = runInBackground(executor_, [library = session_->timeline().scenes().library(), scene = scene_] {
            return lookAhead(library, *scene);
        });
    }
    if (wantsLookAhead_ || !isReady(lookingAhead_))
        return;
    const LookAhead found = lookingAhead_.get();
    for (const Loaded* const next : found.scenes) {
        watchList_.add(*next);
        if (next->scene)
            nextScenes_.push_back(next->scene);
    }
}

const Diagnostics* Project::errorsToShow() const {
    if (isDismissed_ || !hasErrors())
        return nullptr;
    const std::optional<Load>& failure = failedOpen_ ? failedOpen_ : failedReload_;
    return failure ? &failure->scenes.back()->diagnostics : &playErrors_.all();
}

void Project::notePicturesDecoded() {
    if (session_ && playErrors_.note(session_->timeline()))
        isDismissed_ = false;
}

void Project::dismissErrors() {
    isDismissed_ = true;
    failedOpen_.reset(); // a drop that the author has given up on
}

} // namespace sp::app
