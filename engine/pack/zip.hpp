#pragma once

#include "engine/files/file.hpp"

#include <ctime>
#include <map>
#include <optional>

namespace sp::pack {

class Archive;

/// The files in a zip, as a folder of the zip's own name: `game.zip/rooms/hall.xml`. No other path leads to a file.
/// The zip stays open, so a run plays on if it is replaced or removed.
class Zip : public files::Source {
public:
    /// Reads the list of its files. Throws FileError.
    explicit Zip(const files::File& file);

    [[nodiscard]] files::Status status(const files::Path& path) const override;
    [[nodiscard]] files::Path identity(const files::Path& path) const override;
    [[nodiscard]] std::vector<std::string> list(const files::Path& folder, std::size_t most) const override;
    [[nodiscard]] std::unique_ptr<std::istream> open(const files::Path& path) const override;
    [[nodiscard]] std::string whyMissing(const files::Path& path) const override;

    /// Those of all its files, in order.
    [[nodiscard]] std::vector<std::string> names() const;
    [[nodiscard]] files::Path pathOf(const std::string& name) const { return folder_ + name; }
    /// Whether this is when every one of its files says that it was written.
    [[nodiscard]] bool isAllDated(std::time_t time) const;

    struct Entry {
        std::uint64_t index = 0;
        std::uint64_t size = 0;
        std::time_t written = 0;
        bool isCompressed = false;
    };

private:
    /// Nothing if the path leads out of the zip, and an empty name for the zip itself.
    [[nodiscard]] std::optional<std::string> nameOf(const files::Path& path) const;

    files::File file_;
    /// The zip's path as it was given, and its identity. Each ends in a slash.
    std::string folder_;
    std::string realFolder_;
    std::shared_ptr<Archive> archive_;
    std::map<std::string, Entry> entries_;
    /// Their names, each with a slash after it. They are not followed.
    std::vector<std::string> links_;
    bool hasLegacyNames_ = false;
};

} // namespace sp::pack
