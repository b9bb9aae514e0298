#include "engine/load/library.hpp"

#include "engine/base/text.hpp"
#include "engine/load/files.hpp"
#include "engine/load/loader.hpp"

#include <set>

namespace sp::load {

const Loaded& Library::load(const std::filesystem::path& file) {
    const auto [entry, isNew] = scenes_.try_emplace(identity(file));
    if (isNew) {
        // Paths grow as scenes lead to and fro; messages show the short form where it is the same file.
        const std::filesystem::path tidy = file.lexically_normal();
        entry->second = loadScene(identity(tidy) == entry->first ? tidy : file);
    }
    return entry->second;
}

std::vector<const Loaded*> Library::loadAll(const std::filesystem::path& file) {
    std::vector<const Loaded*> all = {&load(file)};
    std::set<const Loaded*> seen = {all.front()};
    for (std::size_t next = 0; next < all.size(); ++next) {
        if (!all[next]->scene)
            continue;
        for (const Link& link : all[next]->scene->links) {
            if (const Loaded* const found = &load(link.file); seen.insert(found).second)
                all.push_back(found);
        }
    }
    return all;
}

Diagnostics Library::check(const std::filesystem::path& file) {
    Diagnostics all;
    for (const Loaded* const loaded : loadAll(file)) {
        all.merge(loaded->diagnostics);
        if (!loaded->scene)
            continue;
        for (const Link& link : loaded->scene->links) {
            if (!load(link.file).scene)
                all.add(Severity::Error, loaded->scene->sources.locate(link.line),
                        "the scene " + quote(link.file.filename().string()) + " does not load");
        }
    }
    return all;
}

std::vector<std::filesystem::path> Library::files() const {
    std::vector<std::filesystem::path> all;
    for (const auto& [file, loaded] : scenes_)
        all.insert(all.end(), loaded.files.begin(), loaded.files.end());
    return all;
}

Diagnostics Library::warnings() const {
    Diagnostics all;
    for (const auto& [file, loaded] : scenes_) {
        if (loaded.scene)
            all.merge(loaded.diagnostics);
    }
    return all;
}

bool Library::has(const std::filesystem::path& file) const {
    const auto found = scenes_.find(identity(file));
    return found != scenes_.end() && found->second.scene;
}

SceneFinder finderFor(std::shared_ptr<Library> library) {
    return [library = std::move(library)](const std::filesystem::path& file) -> const Loaded& {
        return library->load(file);
    };
}

} // namespace sp::load
