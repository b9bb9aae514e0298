#include "app/session/visited_scenes.hpp"

#include <algorithm>

namespace sp::app {

const Loaded& VisitedScenes::visit(const files::Path& file) {
    const Loaded& loaded = library_->load(file);
    if (std::ranges::find(visits_, &loaded, &Visit::loaded) == visits_.end())
        visits_.push_back({file, &loaded});
    return loaded;
}

void VisitedScenes::switchTo(std::shared_ptr<load::Library> library) {
    const auto isChanged = [&](const Visit& visit) { return &library->load(visit.file) != visit.loaded; };
    visits_.erase(std::ranges::find_if(visits_, isChanged), visits_.end());
    library_ = std::move(library);
}

} // namespace sp::app
