#include "engine/load/library.hpp"

#include "engine/base/text.hpp"
#include "engine/load/loader.hpp"
#include "engine/load/shared_variables.hpp"
#include "engine/load/sheets/picture_faults.hpp"

#include <algorithm>
#include <set>

namespace sp::load {

const Loaded& Library::load(const files::Path& file) {
    const files::Path identity = source_->identity(file);
    std::unique_lock lock(mutex_);
    std::mutex& turn = loading_[identity];
    lock.unlock();

    const std::lock_guard loading(turn);
    if (const std::shared_ptr<const Loaded> known = find(identity))
        return *known;
    auto loaded = std::make_shared<const Loaded>(loadScene(file, source_));
    lock.lock();
    return *(scenes_[identity] = std::move(loaded));
}

std::vector<const Loaded*> Library::loadAll(const files::Path& file) {
    std::vector<const Loaded*> all = {&load(file)};
    std::set<const Loaded*> seen = {all.front()};
    for (std::size_t next = 0; next < all.size(); ++next) {
        for (const files::Path& linked : all[next]->linkedScenes) {
            if (const Loaded* const found = &load(linked); seen.insert(found).second)
                all.push_back(found);
        }
    }
    return all;
}

Diagnostics Library::check(const files::Path& file, const picture::ProgressReport& report) {
    Diagnostics all;
    std::vector<const Scene*> scenes;
    for (const Loaded* const loaded : loadAll(file)) {
        all.merge(loaded->diagnostics);
        if (!loaded->scene)
            continue;
        scenes.push_back(loaded->scene.get());
        for (const Link& link : loaded->scene->links) {
            if (!load(link.file).scene)
                all.add(Severity::Error, loaded->scene->sources.locate(link.line),
                        "the scene " + quote(link.file.name()) + " does not load");
        }
    }
    all.merge(
        compareSharedVariables(scenes, [this](const files::Path& linked) -> const Loaded& { return load(linked); }));
    all.merge(checkPictures(scenes, report));
    return all;
}

std::shared_ptr<Library> Library::refreshed() const {
    auto next = std::make_shared<Library>(source_);
    for (const auto& [identity, loaded] : loadedSoFar()) {
        if (loaded->scene && std::ranges::none_of(loaded->files, &files::File::hasChanged))
            next->scenes_[identity] = loaded;
    }
    return next;
}

std::vector<files::Path> Library::files() const {
    std::vector<files::Path> all;
    for (const auto& [identity, loaded] : loadedSoFar()) {
        for (const files::File& file : loaded->files)
            all.push_back(file.path());
    }
    return all;
}

Diagnostics Library::warnings() const {
    Diagnostics all;
    for (const auto& [identity, loaded] : loadedSoFar()) {
        if (!loaded->scene)
            continue;
        all.merge(loaded->diagnostics);
        all.merge(pictureFaults(*loaded->scene));
    }
    return all;
}

bool Library::has(const files::Path& file) const {
    const std::shared_ptr<const Loaded> loaded = find(source_->identity(file));
    return loaded && loaded->scene;
}

std::shared_ptr<const Loaded> Library::find(const files::Path& identity) const {
    const std::lock_guard lock(mutex_);
    const auto found = scenes_.find(identity);
    return found == scenes_.end() ? nullptr : found->second;
}

Library::Scenes Library::loadedSoFar() const {
    const std::lock_guard lock(mutex_);
    return scenes_;
}

SceneFinder finderFor(std::shared_ptr<Library> library) {
    return [library = std::move(library)](const files::Path& file) -> const Loaded& { return library->load(file); };
}

} // namespace sp::load
