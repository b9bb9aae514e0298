#pragma once

#include "engine/pack/zip.hpp"

#include <zip.h>

#include <istream>
#include <mutex>

namespace sp::pack {

/// An open zip, as libzip has it, read from a stream. libzip is for one thread at a time, so all its calls are made
/// under `mutex`, and none of them reads more than a block.
class Archive {
public:
    /// Throws FileError.
    explicit Archive(const files::File& file);
    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;
    ~Archive() { zip_discard(zip_); }

    [[nodiscard]] zip_t* get() const { return zip_; }

    std::mutex mutex;

private:
    static zip_int64_t serve(void* archive, void* data, zip_uint64_t length, zip_source_cmd_t command);

    std::unique_ptr<std::istream> stream_;
    std::uint64_t size_;
    std::uint64_t position_ = 0;
    zip_t* zip_ = nullptr;
};

/// One of its files, as a stream that can seek. Damage makes the stream bad, and the cause is a FileError.
std::unique_ptr<std::istream> openEntry(std::shared_ptr<Archive> archive, const Zip::Entry& entry);

} // namespace sp::pack
