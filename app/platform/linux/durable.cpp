#include "app/platform/durable.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace sp::app {
namespace {

int orSystemError(int result) {
    return result >= 0 ? result : throw std::system_error(errno, std::generic_category());
}

class OpenFile {
public:
    OpenFile(const std::filesystem::path& path, int flags)
        : descriptor(orSystemError(open(path.c_str(), flags | O_CLOEXEC, DEFFILEMODE))) {}
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile() { close(descriptor); }

    const int descriptor;
};

} // namespace

void flushToDisk(const std::filesystem::path& path) {
    // Some file systems that are mounted from elsewhere have no way to flush a folder.
    if (const OpenFile file(path, O_RDONLY); fsync(file.descriptor) != 0 && errno != EINVAL)
        orSystemError(-1);
}

void whileLocked(const std::filesystem::path& lockFile, const std::function<void()>& job) {
    const OpenFile lock(lockFile, O_RDWR | O_CREAT);
    orSystemError(flock(lock.descriptor, LOCK_EX));
    job();
}

} // namespace sp::app
