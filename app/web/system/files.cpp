// A page has no disk, and nothing installed: it has what it has fetched.
#include "app/web/fetched_files.hpp"
#include "engine/files/bundled.hpp"

namespace sp::files {

std::shared_ptr<const Source> disk() {
    return web::FetchedFiles::shared();
}

File defaultFont() {
    return File("/default-font.ttf");
}

} // namespace sp::files
