#pragma once

#include "engine/files/source.hpp"

#include <map>
#include <mutex>

namespace sp::files {

/// Files that exist only in memory. Nothing on the disk can be reached through it.
class Memory final : public Source {
public:
    /// Adds a file, or replaces it. A stream that is open keeps the old bytes.
    void write(const Path& path, std::string bytes);
    void remove(const Path& path);

    [[nodiscard]] Status status(const Path& path) const override;
    [[nodiscard]] Path identity(const Path& path) const override { return path.normalised(); }
    [[nodiscard]] std::vector<std::string> list(const Path& folder, std::size_t most) const override;
    [[nodiscard]] std::unique_ptr<std::istream> open(const Path& path) const override;
    [[nodiscard]] std::string read(const Path& path, std::size_t size) const override;

private:
    struct Entry {
        std::string bytes;
        std::int64_t revision = 0;
    };

    mutable std::mutex mutex_;
    /// By normalised path. A folder exists while a file's path runs through it.
    std::map<std::string, Entry> entries_;
    std::int64_t writes_ = 0;
    /// The revision of every folder.
    std::int64_t listingChanges_ = 0;
};

} // namespace sp::files
