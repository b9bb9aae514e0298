#include "app/export/gather.hpp"

#include "app/export/folder_map.hpp"
#include "app/export/metadata.hpp"
#include "app/export/notices.hpp"
#include "app/export/relink.hpp"
#include "app/io/output.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/files/accents.hpp"
#include "engine/load/library.hpp"
#include "engine/pack/names.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

namespace sp::app {
namespace {

using files::Path;

/// A resource that cannot be read is only a warning to an author, who sees a placeholder. A player must not.
bool lacksFiles(const Loaded& loaded) {
    return std::ranges::any_of(loaded.scene->resources, [](const Resource& resource) {
        const auto* const sheet = std::get_if<Sheet>(&resource.content);
        return sheet != nullptr && sheet->isPlaceholder() && !sheet->file.empty();
    });
}

std::vector<const Loaded*> loadChecked(load::Library& library, const Path& first, picture::ProgressReport report) {
    const Diagnostics diagnostics = library.check(first, std::exchange(report, {})); // a bar ends before the messages
    writeMessages(diagnostics.text());
    if (diagnostics.hasErrors())
        throw Failure("nothing was exported, as the game has errors");
    std::vector<const Loaded*> scenes = library.loadAll(first);
    if (std::ranges::any_of(scenes, [](const Loaded* loaded) { return lacksFiles(*loaded); }))
        throw Failure("nothing was exported, as a file of the game is missing or cannot be read");
    if (scenes.front()->scene->game.empty() &&
        std::ranges::any_of(scenes, [](const Loaded* loaded) { return loaded->scene->stores; }))
        throw Failure("nothing was exported, as the game saves or has lasting variables, and players would lose those "
                      "whenever it moved; name it in its first scene, as in <scene game=\"my-game\">");
    return scenes;
}

void requireFitForPack(const Contents& contents) {
    std::map<std::string, std::string> byLowerCase;
    std::set<std::string> composed;
    for (const auto& [name, content] : contents) {
        std::string lower;
        appendInCase(lower, name, LetterCase::Lower);
        const bool isGarbled =
            name.find('\\') != std::string::npos || codePoints(name).find(U'\ufffd') != std::u32string::npos;
        if (isGarbled || !pack::staysInside(name) || pack::isClutter(name) ||
            !composed.insert(files::composed(name)).second)
            throw Failure(quote(name) + " cannot be the name of a file in a pack; rename it");
        if (const auto [other, isNew] = byLowerCase.emplace(lower, name); !isNew)
            spdlog::warn("{} and {} differ only in letter case; the export plays, but unzipping it on Windows or macOS "
                         "would lose one of them",
                         quote(other->second), quote(name));
    }
}

/// Only the author can take a path out of a text that the game shows, or out of the tags of its music.
void warnOfPathsLeft(const Contents& contents, const files::File& first) {
    const std::string path = first.identity().text();
    const std::size_t secondSlash = path.find('/', path.find('/') + 1);
    const std::size_t thirdSlash = path.find('/', secondSlash + 1);
    if (secondSlash == std::string::npos || thirdSlash == std::string::npos)
        return;
    const std::string home = path.substr(0, thirdSlash + 1);
    for (const auto& [name, content] : contents) {
        if (bytesOf(content).find(home) != std::string::npos)
            spdlog::warn("{} mentions {}, a folder of this machine, and whoever gets the game can read that",
                         quote(name), quote(home));
    }
}

class Gatherer {
public:
    Gatherer(load::Library& library, std::vector<const Loaded*> scenes)
        : library_(library), scenes_(std::move(scenes)), folders_(scenes_.front()->files.front()) {}

    GatheredGame run() {
        for (const Loaded* const loaded : scenes_) {
            for (const files::Reference& reference : loaded->references)
                folders_.add(reference);
        }
        for (const Loaded* const loaded : scenes_)
            addRoom(*loaded);
        Contents licences = findLicences();
        cleanFiles();
        game_.files.merge(licences);
        warnOfPathsLeft(game_.files, scenes_.front()->files.front());
        requireFitForPack(game_.files);
        game_.notices = noticesOf(game_.files);
        return std::move(game_);
    }

private:
    /// A scene that has several names, through links, is still one room, with one count of visits.
    std::string roomAt(const Path& file) { return folders_.nameOf(library_.load(file).files.front().path()); }

    void addRoom(const Loaded& loaded) {
        GatheredGame::Room room{folders_.nameOf(loaded.files.front().path()), loaded.scene, {}};
        for (const files::File& file : loaded.files) {
            if (file.version().status.kind == files::Status::Kind::Regular && file.source() == loaded.files[0].source())
                game_.files.emplace(*room.needs.insert(folders_.nameOf(file.path())).first, file);
        }
        const std::set<Path> links(loaded.linkedScenes.begin(), loaded.linkedScenes.end());
        for (const files::Reference& reference : loaded.references)
            noteNewPath(reference, links.contains(reference.target) ? roomAt(reference.target)
                                                                    : folders_.nameOf(reference.target));
        game_.rooms.push_back(std::move(room));
    }

    void noteNewPath(const files::Reference& reference, const Path& target) {
        const Path from = folders_.nameOf(reference.from);
        NewPaths& paths = newPaths_[from.text()];
        if (from.resolve(reference.written).normalised() != target)
            paths[std::string(trim(reference.written))] = target.relativeTo(from.folder()).text();
    }

    void cleanFiles() {
        for (auto& [name, content] : game_.files) {
            const files::File file = std::get<files::File>(content);
            const std::string bytes = bytesOf(file);
            if (const std::string bare = withoutMetadata(bytes); bare != bytes)
                content = StrippedFile{file, bare.size()};
            else if (std::optional<std::string> text = relinked(file.path(), bytes, newPaths_[name]))
                content = std::move(*text);
        }
    }

    [[nodiscard]] Contents findLicences() const {
        Contents licences;
        std::set<Path> searched;
        for (const auto& [name, content] : game_.files) {
            const auto& file = std::get<files::File>(content);
            if (!searched.insert(Path(name).folder()).second)
                continue;
            for (const files::File& licence : licencesIn(file.path().folder(), file.source()))
                licences.emplace(folders_.nameOf(licence.path()), licence);
        }
        return licences;
    }

    load::Library& library_;
    std::vector<const Loaded*> scenes_;
    FolderMap folders_;
    /// By the name of the file that holds them.
    std::map<std::string, NewPaths> newPaths_;
    GatheredGame game_;
};

} // namespace

GatheredGame gather(const Path& first, picture::ProgressReport report) {
    load::Library library;
    return Gatherer(library, loadChecked(library, first, std::move(report))).run();
}

} // namespace sp::app
