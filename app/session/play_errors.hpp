#pragma once

#include "app/session/session.hpp"
#include "app/session/store_files.hpp"

namespace sp::app {

/// What goes wrong while a session plays. It prints each message once.
class PlayErrors {
public:
    /// For after a load, which may have mended anything but the recording.
    void forgetScenes();
    void noteRecordingFault(const files::Path& recording, const std::string& fault);
    /// Notes the game's faults and its scenes' warnings. True if there are more errors than before.
    bool note(const Timeline& timeline);

    /// Of the game and the recording.
    [[nodiscard]] const Diagnostics& all() const { return all_; }
    /// Those of the game, with its scenes' warnings.
    [[nodiscard]] const Diagnostics& printed() const { return printed_; }
    [[nodiscard]] bool hasRecordingFailed() const { return recording_.hasErrors(); }
    [[nodiscard]] std::size_t gameFaults() const { return gameFaults_; }

private:
    Diagnostics recording_;
    Diagnostics all_;
    Diagnostics printed_;
    std::size_t gameFaults_ = 0;
};

void logNotice(const StoreNotice& notice);

} // namespace sp::app
