#include "app/export/contents.hpp"

#include "app/io/output.hpp"

namespace sp::app {

std::string bytesOf(const Content& content) {
    const auto* const file = std::get_if<files::File>(&content);
    try {
        return file != nullptr ? file->read() : std::get<std::string>(content);
    } catch (const files::FileError& error) {
        throw Failure(quotePath(file->path()) + ": " + error.what());
    }
}

std::uint64_t sizeOf(const Content& content) {
    const auto* const file = std::get_if<files::File>(&content);
    return file != nullptr ? file->version().status.size : std::get<std::string>(content).size();
}

} // namespace sp::app
