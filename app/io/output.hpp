#pragma once

#include "engine/files/native.hpp"

#include <cstdio>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string_view>

namespace sp::app {

/// Ends a command with exit status 1. An empty message means that the cause has been printed.
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Ends a command with exit status 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A path as messages give it.
std::string quotePath(const files::Path& path);
/// `1 error`, `2 errors`
std::string counted(std::size_t count, std::string_view noun);

/// Writes and flushes. Throws Failure, naming `what`, for a full disk or a closed pipe.
void write(std::FILE* stream, std::string_view bytes, std::string_view what);
/// To standard output.
void writeResult(std::string_view text);
/// To standard error. A failure is ignored, as there is nowhere left to report it.
void writeMessages(std::string_view text);
/// The last lines that writeMessages() was given: as many as fit in a message box.
std::string latestMessages();

struct StreamCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using Stream = std::unique_ptr<std::FILE, StreamCloser>;

/// Throws Failure.
Stream openForWriting(const std::filesystem::path& path, files::Writing writing);

/// A file that is made under another name, and takes its own only once it is whole. Until then, whatever had that
/// name stays as it was.
class PendingFile {
public:
    /// Of that other name.
    static constexpr std::string_view prefix = ".scene-player-";

    explicit PendingFile(const std::filesystem::path& destination);
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;
    ~PendingFile();

    /// Absolute, and with the destination's extension.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    void fill(std::string_view bytes);
    void commit();

private:
    std::filesystem::path destination_;
    std::filesystem::path path_;
};

/// Through a PendingFile. Throws Failure.
void replaceFile(const std::filesystem::path& path, std::string_view bytes);

} // namespace sp::app
