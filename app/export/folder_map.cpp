#include "app/export/folder_map.hpp"

#include "engine/files/native.hpp"
#include "engine/math/random.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace sp::app {
namespace {

using files::Path;

Path asPlace(const Path& folder) {
    const Path place = (folder / "").normalised();
    return place == "." ? Path() : place / "";
}

std::size_t climbOf(const Path& place) {
    const std::filesystem::path parts = files::native(place);
    return static_cast<std::size_t>(std::count(parts.begin(), parts.end(), ".."));
}

/// A path that climbs to the top of the disk, or to the folder of all users, names the machine's folders on its way
/// down as an absolute one does.
bool climbsTooFar(const Path& way, Path from) {
    const std::size_t climb = climbOf(way);
    for (std::size_t step = 0; step < climb; ++step)
        from = from.folder();
    return climb > 0 && (from.name().empty() || from.name() == "home" || from.name() == "Users");
}

} // namespace

bool isAbsolute(std::string_view written) {
    const std::string path = Path().resolve(written).text();
    return path.starts_with('/') || path.starts_with("file:") || path.find(":/") == 1;
}

FolderMap::FolderMap(const files::File& first)
    : source_(first.source()), firstFolder_(folderOf(first.path())), places_{{firstFolder_, {}}}, taken_{{Path()}} {}

Path FolderMap::folderOf(const Path& file) const {
    const auto [entry, isNew] = identities_.try_emplace(file.folder());
    if (isNew)
        entry->second = source_->identity(entry->first.empty() ? "." : entry->first);
    return entry->second;
}

void FolderMap::add(const files::Reference& reference) {
    const Path folder = folderOf(reference.target);
    if (places_.contains(folder))
        return;
    Path place = placeFor(reference);
    // A hash rather than a count, so that a scene keeps its name, and with it its saves, as the game grows.
    for (Seed hash = derive(0, Path().resolve(reference.written).folder().text()); taken_.contains(place);
         hash = derive(hash, "again"))
        place = fmt::format("outside/{:08x}/", hash >> 32U);
    places_.emplace(folder, place);
    taken_.insert(place);
    if (const std::size_t climb = climbOf(place); climb > 0) {
        climb_ = std::max(climb_, climb);
        const std::string down = place.text().substr(climb * 3);
        neighbours_.insert(down.substr(0, down.find('/')));
    }
}

/// For a folder that has no place of its own, this is the first scene's, which is taken.
Path FolderMap::placeFor(const files::Reference& reference) const {
    const Path from = folderOf(reference.from);
    const Path way = asPlace(Path().resolve(reference.written).folder());
    if (!isAbsolute(reference.written) && !climbsTooFar(way, from))
        return asPlace(places_.at(from) / way);
    const Path within =
        asPlace(files::native(folderOf(reference.target)).lexically_relative(files::native(firstFolder_)));
    return climbOf(within) == 0 ? within : Path();
}

/// The folders that places climb out of have to be in the export too. Their names are the machine's, so they get
/// others.
std::string FolderMap::nameOf(const Path& file) const {
    std::string standIn = "game";
    while (neighbours_.contains(standIn))
        standIn += '_';
    Path first;
    for (std::size_t level = 0; level < climb_; ++level)
        first = first / standIn;
    return (first / places_.at(folderOf(file)) / file.name()).normalised().text();
}

} // namespace sp::app
