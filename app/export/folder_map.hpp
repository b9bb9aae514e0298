#pragma once

#include "engine/files/file.hpp"

#include <map>
#include <set>

namespace sp::app {

/// Decides where a game's folders go in an export. Each keeps its place as seen from the first scene, so that the files
/// need no change. One that has no such place, as it is named by an absolute path, goes under `outside`. No two folders
/// are merged, so a pattern finds the same frames as it did.
class FolderMap {
public:
    explicit FolderMap(const files::File& first);

    /// Gives the target's folder a place, if it has none. The file that refers to it must have one.
    void add(const files::Reference& reference);
    /// The file's name in the export. Call it only once every reference has been added.
    [[nodiscard]] std::string nameOf(const files::Path& file) const;

private:
    [[nodiscard]] files::Path folderOf(const files::Path& file) const;
    [[nodiscard]] files::Path placeFor(const files::Reference& reference) const;

    std::shared_ptr<const files::Source> source_;
    /// Of the folders seen so far. To find one takes a call to the system for each part of its path.
    mutable std::map<files::Path, files::Path> identities_;
    files::Path firstFolder_;
    /// From a folder's identity to its path from the first scene's, which ends in a slash unless it is empty.
    std::map<files::Path, files::Path> places_;
    std::set<files::Path> taken_;
    /// The most folders that any place climbs out of, and the names that places use on their way down again.
    std::size_t climb_ = 0;
    std::set<std::string> neighbours_;
};

/// Whether the path names its file from the top of a disk, on any system.
bool isAbsolute(std::string_view written);

} // namespace sp::app
