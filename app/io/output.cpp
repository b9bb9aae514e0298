#include "app/io/output.hpp"

#include "engine/base/text.hpp"
#include "engine/files/source.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <memory>
#include <mutex>
#include <random>

namespace sp::app {
namespace fs = std::filesystem;
namespace {

std::mutex messagesMutex;
std::string keptMessages;

[[noreturn]] void failToWrite(std::string_view what, const std::error_code& cause) {
    throw Failure(fmt::format("cannot write {}: {}", what, cause.message()));
}

} // namespace

std::string quotePath(const files::Path& path) {
    return '"' + printable(path.text(), 1000) + '"';
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void write(std::FILE* stream, std::string_view bytes, std::string_view what) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stream) != bytes.size() || std::fflush(stream) != 0)
        failToWrite(what, {errno, std::generic_category()});
}

void writeResult(std::string_view text) {
    write(stdout, text, "to standard output");
}

void writeMessages(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stderr);

    constexpr std::size_t mostKept = 1500;
    const std::scoped_lock lock(messagesMutex);
    keptMessages += text;
    if (keptMessages.size() > mostKept)
        keptMessages.erase(0, keptMessages.rfind('\n', keptMessages.size() - mostKept) + 1);
}

std::string latestMessages() {
    const std::scoped_lock lock(messagesMutex);
    return keptMessages;
}

Stream openForWriting(const fs::path& path, files::Writing writing) {
    Stream file(files::openToWrite(path, writing));
    if (!file)
        failToWrite(quotePath(path), {errno, std::generic_category()});
    return file;
}

PendingFile::PendingFile(const fs::path& destination)
    : destination_(files::native(files::disk()->identity(destination))) {
    std::error_code problem;
    if (fs::exists(destination_, problem) && !fs::is_regular_file(destination_, problem))
        throw Failure(fmt::format("cannot write {}: it is not a regular file", quotePath(destination)));
    path_ = destination_.parent_path() /
            fmt::format("{}{:08x}{}", prefix, std::random_device{}(), destination.extension().string());
    if (!Stream(files::openToWrite(path_, files::Writing::New)))
        failToWrite(quotePath(destination), {errno, std::generic_category()});
}

PendingFile::~PendingFile() {
    std::error_code gone;
    fs::remove(path_, gone);
}

void PendingFile::fill(std::string_view bytes) {
    write(openForWriting(path_, files::Writing::Replace).get(), bytes, quotePath(destination_));
}

void PendingFile::commit() {
    std::error_code problem;
    if (const fs::file_status old = fs::status(destination_, problem); fs::exists(old))
        fs::permissions(path_, old.permissions(), problem);
    if (const std::error_code refusal = files::replace(path_, destination_))
        failToWrite(quotePath(destination_), refusal);
}

void replaceFile(const fs::path& path, std::string_view bytes) {
    PendingFile pending(path);
    pending.fill(bytes);
    pending.commit();
}

} // namespace sp::app
