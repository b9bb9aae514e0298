#include "engine/load/library.hpp"

#include "engine/base/text.hpp"
#include "engine/load/game/checks.hpp"
#include "engine/load/loader.hpp"
#include "engine/load/sheets/picture_faults.hpp"
#include "engine/pack/pack.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace sp::load {

const Loaded& Library::load(const files::Path& file) {
    if (const std::shared_ptr<const Loaded> known = find(byPath_, file))
        return *known;
    const files::Path scene = sceneAt(file);
    const files::Path identity = originFor(file).source->identity(scene);
    std::unique_lock lock(mutex_);
    std::mutex& turn = loading_[identity];
    lock.unlock();

    const std::lock_guard loading(turn);
    std::shared_ptr<const Loaded> loaded = find(scenes_, identity);
    if (!loaded)
        loaded = std::make_shared<const Loaded>(read(scene));
    lock.lock();
    return *(byPath_[file] = scenes_[identity] = std::move(loaded));
}

const Library::Origin& Library::originFor(const files::Path& file) const {
    const std::lock_guard lock(mutex_);
    if (origin_)
        return *origin_;
    if (!pack::isPack(file))
        return origin_.emplace(Origin{source_});
    const files::File zip(file, source_);
    try {
        const files::File first = pack::firstSceneOf(zip);
        return origin_.emplace(Origin{first.source(), zip, first.path()});
    } catch (const files::FileError& error) {
        return origin_.emplace(Origin{source_, zip, file, error.what()});
    }
}

files::Path Library::sceneAt(const files::Path& file) const {
    const Origin& origin = originFor(file);
    return origin.pack && file.normalised() == origin.pack->path().normalised() ? origin.firstScene : file;
}

Loaded Library::read(const files::Path& scene) const {
    const Origin& origin = originFor(scene);
    Loaded loaded = origin.fault.empty() ? loadScene(scene, origin.source, questions_) : Loaded();
    if (!origin.fault.empty())
        loaded.diagnostics.add(Severity::Error, scene, origin.fault);
    if (origin.pack)
        loaded.files.push_back(*origin.pack);
    return loaded;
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
    const SceneFinder finder = [this](const files::Path& linked) -> const Loaded& { return load(linked); };
    all.merge(compareSharedVariables(scenes, finder));
    all.merge(findSavesOfTheMenu(scenes, finder));
    all.merge(checkPictures(scenes, report));
    return all;
}

std::shared_ptr<Library> Library::refreshed() const {
    auto next = std::make_shared<Library>(source_, questions_);
    if (const std::lock_guard lock(mutex_); origin_ && origin_->pack && origin_->pack->hasChanged())
        std::ignore = next->originFor(origin_->pack->path());
    else
        next->origin_ = origin_;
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
    const std::shared_ptr<const Loaded> loaded = find(scenes_, originFor(file).source->identity(sceneAt(file)));
    return loaded && loaded->scene;
}

std::shared_ptr<const Loaded> Library::find(const Scenes& scenes, const files::Path& key) const {
    const std::lock_guard lock(mutex_);
    const auto found = scenes.find(key);
    return found == scenes.end() ? nullptr : found->second;
}

Library::Scenes Library::loadedSoFar() const {
    const std::lock_guard lock(mutex_);
    return scenes_;
}

SceneFinder finderFor(std::shared_ptr<Library> library) {
    return [library = std::move(library)](const files::Path& file) -> const Loaded& { return library->load(file); };
}

} // namespace sp::load
