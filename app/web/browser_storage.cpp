#include "app/web/browser_storage.hpp"

#include "app/web/page.hpp"

namespace sp::web {

std::vector<std::string> BrowserStorage::list() const {
    std::vector<std::string> names(page::listStored(game_.c_str()));
    for (std::string& name : names)
        name = page::takeText();
    return names;
}

std::optional<std::string> BrowserStorage::read(const std::string& name) const {
    return page::readStored(game_.c_str(), name.c_str()) ? std::optional(page::takeText()) : std::nullopt;
}

void BrowserStorage::rename(const std::string& from, const std::string& to) {
    write(to, read(from).value_or(""));
    remove(from);
}

void BrowserStorage::store(const std::string& name, const char* text) {
    if (page::writeStored(game_.c_str(), name.c_str(), text))
        throw app::StorageError(page::takeText());
}

} // namespace sp::web
