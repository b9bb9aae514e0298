#pragma once

#include "engine/scene/loaded.hpp"

#include <set>
#include <utility>
#include <vector>

namespace sp::app {

/// The files whose saving should reload a project, handed on to whoever watches them a few at a time.
class WatchList {
public:
    struct News {
        /// Otherwise they are added to those given before.
        bool replacesAll = false;
        /// Each as it was when it was read, so that a save since then is not missed.
        std::vector<files::File> files;
    };

    void add(const files::File& file) {
        if (paths_.insert(file.path()).second)
            news_.files.push_back(file);
    }

    void add(const Loaded& loaded) {
        for (const files::File& file : loaded.files)
            add(file);
    }

    void clear() {
        paths_.clear();
        news_ = {true, {}};
    }

    /// So that only later changes to them count.
    void addAsTheyAreNow(const WatchList& others) {
        for (const files::Path& path : others.paths_)
            add(files::File(path));
    }

    News takeNews() { return std::exchange(news_, {}); }

private:
    std::set<files::Path> paths_;
    News news_;
};

} // namespace sp::app
