#include "app/export/contents.hpp"

#include "app/export/metadata.hpp"
#include "app/io/output.hpp"

namespace sp::app {
namespace {

std::string readUnchanged(const files::File& file) {
    try {
        std::string bytes = file.read();
        if (file.hasChanged())
            throw Failure(quotePath(file.path()) + " changed during the export; export again");
        return bytes;
    } catch (const files::FileError& error) {
        throw Failure(quotePath(file.path()) + ": " + error.what());
    }
}

} // namespace

std::string bytesOf(const Content& content) {
    if (const auto* const stripped = std::get_if<StrippedFile>(&content))
        return withoutMetadata(readUnchanged(stripped->file));
    const auto* const file = std::get_if<files::File>(&content);
    return file != nullptr ? readUnchanged(*file) : std::get<std::string>(content);
}

std::uint64_t sizeOf(const Content& content) {
    if (const auto* const stripped = std::get_if<StrippedFile>(&content))
        return stripped->size;
    const auto* const file = std::get_if<files::File>(&content);
    return file != nullptr ? file->version().status.size : std::get<std::string>(content).size();
}

} // namespace sp::app
