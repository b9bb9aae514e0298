#pragma once

#include "engine/base/limits.hpp"
#include "engine/files/source.hpp"

#include <stdexcept>

namespace sp::files {

/// Why a file cannot be used, in words that follow its name.
class FileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A file that is past one of the limits, rather than missing or damaged.
class LimitError : public FileError {
public:
    using FileError::FileError;
};

/// Throws LimitError if a file of this size is too large to read.
void requireWithinLimit(std::uint64_t size, std::uint64_t limit = limits::fileBytes);

/// One file as it was at one time. What was made from a file can be cached under it.
struct Version {
    /// The same for all the ways to write the file's path.
    Path identity;
    Status status;

    auto operator<=>(const Version&) const = default;
};

/// A path that has been looked up in a source, whether or not a file was there. It holds nothing open, so a scene can
/// keep one and read it later, on any thread.
class File {
public:
    explicit File(Path path, std::shared_ptr<const Source> source = disk());

    /// For messages. Paths grow as scenes lead to and fro, so it is normalised, unless that would name another file.
    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] const std::shared_ptr<const Source>& source() const { return source_; }

    // These three are as they were when the file was looked up.
    [[nodiscard]] const Version& version() const { return version_; }
    [[nodiscard]] const Path& identity() const { return version_.identity; }
    [[nodiscard]] bool exists() const { return version_.status.kind != Status::Kind::Missing; }

    /// Whether the file has since been written, made, removed or replaced by another.
    [[nodiscard]] bool hasChanged() const;

    // Each of these looks at the file as it is now. It throws FileError unless that is a regular file within the size
    // limit: a pipe or a device could block for ever.
    void requireReadable() const;
    /// The whole file, or its first `most` bytes.
    [[nodiscard]] std::string read(std::size_t most = limits::fileBytes) const;
    /// For reading piece by piece. The stream can seek, and is for one thread.
    [[nodiscard]] std::unique_ptr<std::istream> open(std::uint64_t limit = limits::fileBytes) const;

private:
    Path path_;
    std::shared_ptr<const Source> source_;
    Version version_;
};

/// One file's naming of another.
struct Reference {
    Path from;
    std::string written;
    /// What that came to mean: a file, or a pattern of files.
    Path target;
};

/// Looks files up for one load, and lists them all, so that the load knows what it depends on.
class Dependencies {
public:
    explicit Dependencies(std::shared_ptr<const Source> source) : source_(std::move(source)) {}

    File add(Path path) { return files_.emplace_back(std::move(path), source_); }
    /// The same for a file that another names.
    File add(const Reference& reference) { return add(note(reference).target); }
    /// For a file that this load does not read.
    const Reference& note(Reference reference) { return references_.emplace_back(std::move(reference)); }

    [[nodiscard]] const std::vector<File>& files() const { return files_; }
    /// Each comes after the one that led to the file that it is from.
    [[nodiscard]] const std::vector<Reference>& references() const { return references_; }

private:
    std::shared_ptr<const Source> source_;
    std::vector<File> files_;
    std::vector<Reference> references_;
};

} // namespace sp::files
