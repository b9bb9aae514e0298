#include "app/session/play_errors.hpp"

#include "app/io/output.hpp"
#include "engine/load/sheets/picture_faults.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

namespace sp::app {

void PlayErrors::forgetScenes() {
    all_ = recording_;
    printed_ = {};
    gameFaults_ = 0;
}

void PlayErrors::noteRecordingFault(const files::Path& recording, const std::string& fault) {
    recording_.add(Severity::Error, recording, fault);
    all_.merge(recording_);
    writeMessages(recording_.text());
}

bool PlayErrors::note(const Timeline& timeline) {
    const Diagnostics& faults = timeline.game().faults();
    const std::size_t errorsBefore = all_.count(Severity::Error);
    all_ = recording_;
    all_.merge(faults);
    gameFaults_ = faults.size();

    const std::size_t old = printed_.kept().size();
    for (const VisitedScenes::Visit& visit : timeline.scenes().visits()) {
        if (visit.loaded->scene)
            printed_.merge(visit.loaded->diagnostics);
    }
    printed_.merge(load::pictureFaults(timeline.game().world().scene()));
    printed_.merge(faults);
    for (std::size_t i = old; i < std::min(printed_.kept().size(), limits::messages); ++i)
        writeMessages(printed_.kept()[i].text());
    return all_.count(Severity::Error) > errorsBefore;
}

void logNotice(const StoreNotice& notice) {
    spdlog::log(notice.severity == Severity::Error ? spdlog::level::err : spdlog::level::warn, "{}", notice.words);
}

} // namespace sp::app
