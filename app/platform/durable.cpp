#include "app/platform/durable.hpp"

#include "app/io/output.hpp"

namespace sp::app {

void replaceDurably(const std::filesystem::path& path, std::string_view bytes) {
    PendingFile pending(path);
    pending.fill(bytes);
    flushToDisk(pending.path());
    pending.commit();
    flushToDisk(pending.path().parent_path());
}

} // namespace sp::app
