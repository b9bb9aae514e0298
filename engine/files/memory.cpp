#include "engine/files/memory.hpp"

#include "engine/files/listing.hpp"

namespace sp::files {
namespace {

/// What the paths of all the files in a folder start with.
std::string prefixOf(const Path& folder) {
    const std::string text = folder.normalised().text();
    if (text.empty() || text == ".")
        return {};
    return text.ends_with('/') ? text : text + '/';
}

} // namespace

void Memory::write(const Path& path, std::string bytes) {
    const std::lock_guard lock(mutex_);
    if (entries_.insert_or_assign(identity(path).text(), Entry{std::move(bytes), ++writes_}).second)
        ++listingChanges_;
}

void Memory::remove(const Path& path) {
    const std::lock_guard lock(mutex_);
    entries_.erase(identity(path).text());
    ++listingChanges_;
}

Status Memory::status(const Path& path) const {
    const bool isFolder = !list(path, 1).empty();
    const std::lock_guard lock(mutex_);
    if (isFolder)
        return {Status::Kind::Folder, 0, listingChanges_, {}};
    const auto found = entries_.find(identity(path).text());
    if (found == entries_.end())
        return {};
    return {Status::Kind::Regular, found->second.bytes.size(), found->second.revision, {}};
}

std::vector<std::string> Memory::list(const Path& folder, std::size_t most) const {
    const std::lock_guard lock(mutex_);
    return namesUnder(entries_, prefixOf(folder), most);
}

std::string Memory::read(const Path& path, std::size_t size) const {
    const std::lock_guard lock(mutex_);
    const auto found = entries_.find(identity(path).text());
    if (found == entries_.end())
        throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    return found->second.bytes.substr(0, size);
}

} // namespace sp::files
