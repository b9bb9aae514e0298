#include "app/session/loads.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace sp::app {

Load openScene(RunDefinition run, const StoreOpener& openStore, TimeSource now) {
    Load load{run.file, std::make_shared<load::Library>(files::disk(), questionsOf(run.inputs))};
    load.scenes.push_back(&load.library->load(run.file));
    if (load.hasFailed())
        return load;
    run.profile.store = load.store.emplace(openStore(*load.scenes.back()->scene)).store();
    load.session = std::make_unique<Session>(std::move(run), load.library, std::move(now));
    return load;
}

Load reloadScenes(const VisitedScenes& visited) {
    Load load{visited.visits().front().file, visited.library()->refreshed()};
    std::set<files::Path> reachable = {files::File(load.file).identity()};
    bool mayLoadAny = false;
    for (const VisitedScenes::Visit& visit : visited.visits()) {
        if (!visit.loaded->scene || !(mayLoadAny || reachable.contains(files::File(visit.file).identity())))
            continue;
        load.scenes.push_back(&load.library->load(visit.file));
        if (load.hasFailed())
            break;
        mayLoadAny |= load.scenes.back()->scene->usesStore;
        for (const files::Path& linked : load.scenes.back()->linkedScenes)
            reachable.insert(files::File(linked).identity());
    }
    return load;
}

LookAhead lookAhead(std::shared_ptr<load::Library> library, const Scene& scene) {
    LookAhead found{std::move(library), {}};
    for (const Link& link : scene.links) {
        const Loaded* const next = &found.library->load(link.file);
        if (next->scene.get() != &scene && std::ranges::count(found.scenes, next) == 0)
            found.scenes.push_back(next);
        if (found.scenes.size() == mostLookedAhead)
            break;
    }
    return found;
}

} // namespace sp::app
