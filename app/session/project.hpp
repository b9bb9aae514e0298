#pragma once

#include "app/session/background.hpp"
#include "app/session/loads.hpp"
#include "app/session/play_errors.hpp"
#include "app/session/run_log.hpp"
#include "app/session/saver.hpp"
#include "app/session/scene_interests.hpp"
#include "app/session/watch_list.hpp"

namespace sp::app {

/// What the author has open: the last good scene, kept in step with its files, and what is wrong with the latest.
/// Files are read in the background, and whatever is playing plays on meanwhile.
class Project {
public:
    struct Options {
        Seed seed = 1;
        /// The first scene to start replays these, and is recorded there if the path is not empty.
        std::vector<Input> inputs{};
        std::filesystem::path recording{};
        std::string locale = "en";
        /// What the first scene to start has in place of its store, if those inputs say.
        std::optional<StoredTexts> stored{};
        /// Gives the storage of the game that starts with a scene. Without one, saves last only as long as the run.
        std::function<std::shared_ptr<Storage>(const Scene&)> storageOf{};
        /// If it is kept, so is a RunLog.
        Past past = Past::Kept;
    };
    struct Loading {
        files::Path file;
        Clock::time_point since;
    };

    Project(Options options, TimeSource now, Executor executor);

    /// If it does not load, it is opened as soon as it is mended.
    void open(const files::Path& file);
    /// Takes up the file being opened, if it loads within `most`. With nothing, however long that takes.
    void waitUntilOpen(std::optional<Clock::duration> most = std::nullopt);
    void close();
    /// For when the window is about to close: autosaves, and waits until all is written. False if some of it is not.
    bool finishSaving();
    /// What whoever is playing has to be told, of their saves or of what an edit has done. It has been logged.
    std::vector<std::string> takeNotices() { return std::exchange(notices_, {}); }

    WatchList::News takeFilesToWatch() { return watchList_.takeNews(); }
    /// One of those files has changed.
    void noteFileChange();

    /// Starts and takes up loads, and notes new errors. True if there is something new to show. Call it after the
    /// session has played on, when a background job has ended, and at nextCheck().
    bool update();
    [[nodiscard]] std::optional<Clock::time_point> nextCheck() const;

    /// Null if no scene is playing.
    [[nodiscard]] Session* session() { return session_.get(); }
    [[nodiscard]] const Session* session() const { return session_.get(); }
    [[nodiscard]] std::optional<Loading> loading() const;
    /// Whether a rewind or a reload is still replaying the run.
    [[nodiscard]] bool isSeeking() const { return session_ && session_->transport().seekTarget; }
    /// That of the session; null if none is kept.
    [[nodiscard]] const RunLog* log() const { return log_.get(); }
    /// What has been printed since the last load.
    [[nodiscard]] const Diagnostics& messages() const { return playErrors_.printed(); }
    /// Those of the scene that the run is in.
    [[nodiscard]] const SceneInterests& interests() const { return interests_; }
    /// The scenes that it leads to, once they have been loaded ahead of time.
    [[nodiscard]] const std::vector<std::shared_ptr<const Scene>>& nextScenes() const { return nextScenes_; }

    /// The errors of the latest load if it failed, else those met while playing; null if there are none, or once they
    /// are dismissed.
    [[nodiscard]] const Diagnostics* errorsToShow() const;
    [[nodiscard]] bool hasFailedLoad() const { return failedOpen_ || failedReload_; }
    [[nodiscard]] bool hasRecordingFailed() const { return playErrors_.hasRecordingFailed(); }
    [[nodiscard]] bool hasErrors() const { return hasFailedLoad() || playErrors_.all().hasErrors(); }
    void dismissErrors();
    /// Damage deep in a picture shows only once it has been decoded.
    void notePicturesDecoded();

private:
    void startReload();
    void finishOpen(Load load);
    void finishReload(Load load);
    void fail(std::optional<Load>& failure, Load load);
    void endSession();
    void startAfresh();
    void collectStoreNotices();
    bool followRun();
    void updateLookAhead();

    Options options_;
    TimeSource now_;
    Executor executor_;
    std::unique_ptr<Session> session_;
    /// With the session.
    std::optional<Saver> saver_;
    std::shared_ptr<RunLog> log_;
    std::vector<std::string> notices_;

    std::future<Load> opening_;
    std::future<Load> reloading_;
    Loading loading_;
    std::shared_ptr<RunLog> openingLog_;
    std::optional<Clock::time_point> reloadAt_;
    WatchList watchList_;

    /// The scene that the run was in, and how many it had asked for, at the last update().
    std::shared_ptr<const Scene> scene_;
    std::size_t visits_ = 0;
    SceneInterests interests_;
    bool wantsLookAhead_ = false;
    std::future<LookAhead> lookingAhead_;
    std::vector<std::shared_ptr<const Scene>> nextScenes_;

    std::optional<Load> failedOpen_;
    std::optional<Load> failedReload_;
    PlayErrors playErrors_;
    bool isDismissed_ = false;
    /// Once there is one.
    files::Path recording_;
};

} // namespace sp::app
