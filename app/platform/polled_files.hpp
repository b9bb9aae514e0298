#pragma once

#include "engine/files/file.hpp"

#include <spdlog/spdlog.h>

#include <string_view>
#include <utility>
#include <vector>

namespace sp::app {

/// The files that a system has refused to watch, which have to be looked at now and then instead.
class PolledFiles {
public:
    void add(const files::File& file, std::string_view refusal) {
        files_.push_back(file);
        if (!std::exchange(hasWarned_, true))
            spdlog::warn("the system will not watch every file ({}), so a save may take a second to show", refusal);
    }

    void clear() { files_.clear(); }
    [[nodiscard]] bool empty() const { return files_.empty(); }

    /// Whether one has changed since the last call.
    bool takeChange() {
        bool hasChange = false;
        for (files::File& file : files_) {
            if (file.hasChanged()) {
                file = files::File(file.path(), file.source());
                hasChange = true;
            }
        }
        return hasChange;
    }

private:
    std::vector<files::File> files_;
    bool hasWarned_ = false;
};

} // namespace sp::app
