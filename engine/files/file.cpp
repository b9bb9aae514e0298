#include "engine/files/file.hpp"

#include "engine/base/sort.hpp"
#include "engine/base/spelling.hpp"
#include "engine/base/text.hpp"
#include "engine/files/native.hpp"

#include <algorithm>
#include <cerrno>
#include <istream>
#include <optional>

namespace sp::files {
namespace {

/// A hint is not worth the search of a vast folder.
constexpr std::size_t mostNamesSearched = 10'000;
constexpr std::size_t mostNamesSuggested = 1000;

bool isSameButForCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(codePoints(a), codePoints(b), {}, foldCase, foldCase);
}

/// The path that exists and differs from this one only in letter case, which Windows and macOS would have opened.
std::optional<Path> inOtherCase(const Source& source, const Path& path) {
    Path found;
    for (const Path part : native(path)) {
        if (source.status(found / part).kind != Status::Kind::Missing) {
            found = found / part;
            continue;
        }
        const std::vector<std::string> names = source.list(found, mostNamesSearched);
        const auto match = std::ranges::find_if(names, [&](auto& name) { return isSameButForCase(name, part.text()); });
        if (match == names.end())
            return std::nullopt;
        found = found / *match;
    }
    return found == path ? std::nullopt : std::optional(found); // a link to nothing is listed, yet missing
}

std::string explainMissing(const Source& source, const Path& path) {
    if (const std::optional<Path> other = inOtherCase(source, path))
        return "there is no such file, but there is \"" + other->normalised().text() +
               "\"; write it in the same letter case";
    if (std::string cause = source.whyMissing(path); !cause.empty())
        return cause;
    std::vector<std::string> names = source.list(path.folder(), mostNamesSuggested);
    std::erase(names, path.name());
    heapSort(names); // so that a tie is settled the same on every system
    return "there is no such file" + Suggestion(path.name()).considerAll(names).hint();
}

[[noreturn]] void failToRead(const std::error_code& cause) {
    throw FileError("it cannot be read: " + cause.message());
}

std::size_t sizeIfReadable(const Source& source, const Path& path, std::uint64_t limit = limits::fileBytes) {
    const Status status = source.status(path);
    if (status.problem)
        failToRead(status.problem);
    switch (status.kind) {
    case Status::Kind::Missing: throw FileError(explainMissing(source, path));
    case Status::Kind::Folder: throw FileError("it is a folder, not a file");
    case Status::Kind::Special: throw FileError("it is not a regular file");
    case Status::Kind::Regular: break;
    }
    requireWithinLimit(status.size, limit);
    return static_cast<std::size_t>(status.size);
}

template <class Job>
auto wordingFailure(Job job) {
    try {
        return job();
    } catch (const std::system_error& error) {
        failToRead(error.code());
    }
}

} // namespace

void requireWithinLimit(std::uint64_t size, std::uint64_t limit) {
    if (size > limit)
        throw LimitError("it is larger than the limit of " + std::to_string(limit / limits::mebibyte) + " MB");
}

File::File(Path path, std::shared_ptr<const Source> source)
    : path_(std::move(path)), source_(std::move(source)), version_{source_->identity(path_), source_->status(path_)} {
    if (Path shorter = path_.normalised();
        shorter != path_ && source_->identity(shorter) == identity() && source_->status(shorter) == version_.status)
        path_ = std::move(shorter);
}

bool File::hasChanged() const {
    return File(path_, source_).version_ != version_;
}

void File::requireReadable() const {
    sizeIfReadable(*source_, path_);
}

std::string Source::read(const Path& path, std::size_t size) const {
    std::string bytes(size, '\0');
    const std::unique_ptr<std::istream> stream = open(path);
    try {
        stream->exceptions(std::ios::badbit); // so that a source's own words for the cause get through
        stream->read(bytes.data(), static_cast<std::streamsize>(size));
    } catch (const std::ios::failure&) {
        throw std::system_error(errno, std::generic_category());
    }
    bytes.resize(static_cast<std::size_t>(stream->gcount()));
    return bytes;
}

std::string File::read(std::size_t most) const {
    const std::size_t size = std::min(sizeIfReadable(*source_, path_), most);
    return wordingFailure([&] { return source_->read(path_, size); });
}

std::unique_ptr<std::istream> File::open(std::uint64_t limit) const {
    sizeIfReadable(*source_, path_, limit);
    return wordingFailure([&] { return source_->open(path_); });
}

} // namespace sp::files
