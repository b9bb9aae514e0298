#include "app/web/fetched_files.hpp"

#include "app/session/timeline.hpp"
#include "app/web/page.hpp"

#include <istream>

namespace sp::web {

const std::shared_ptr<FetchedFiles>& FetchedFiles::shared() {
    static const auto files = std::make_shared<FetchedFiles>();
    return files;
}

void FetchedFiles::await(const files::Path& room) {
    memory_.write(room, {});
    awaited_.insert(room);
}

std::unique_ptr<std::istream> FetchedFiles::open(const files::Path& path) const {
    requireArrived(path);
    return memory_.open(path);
}

std::string FetchedFiles::read(const files::Path& path, std::size_t size) const {
    requireArrived(path);
    return memory_.read(path, size);
}

void FetchedFiles::requireArrived(const files::Path& path) const {
    if (!awaited_.contains(identity(path)))
        return;
    page::waitFor(identity(path).text().c_str());
    throw app::SceneOnItsWay();
}

} // namespace sp::web
