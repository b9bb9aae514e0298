#include "engine/load/files.hpp"

#include "engine/base/limits.hpp"
#include "engine/base/spelling.hpp"
#include "engine/base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <optional>
#include <vector>

namespace sp::load {
namespace fs = std::filesystem;
namespace {

/// Enough to compare names as Windows and macOS do, for Latin, Greek and Cyrillic.
std::u32string caseless(const fs::path& name) {
    std::u32string points = codePoints(toLower(name.string()));
    for (char32_t& c : points) {
        if ((c >= U'À' && c <= U'Þ') || (c >= U'Α' && c <= U'Ω') || (c >= U'А' && c <= U'Я'))
            c += 0x20;
        else if (c >= U'Ѐ' && c <= U'Џ')
            c += 0x50;
        else if (c >= U'Ā' && c <= U'ž')
            c += (c % 2 == 1) == ((c >= U'Ĺ' && c <= U'ň') || c >= U'Ź') ? 1U : 0U;
    }
    return points;
}

/// The path that exists and differs from this one only in letter case.
std::optional<fs::path> inOtherCase(const fs::path& path) {
    std::error_code ignored;
    fs::path found;
    for (const fs::path& part : path) {
        if (fs::exists(found / part, ignored)) {
            found /= part;
            continue;
        }
        fs::directory_iterator entry(found.empty() ? "." : found, ignored);
        while (entry != fs::directory_iterator() && caseless(entry->path().filename()) != caseless(part))
            entry.increment(ignored);
        if (entry == fs::directory_iterator())
            return std::nullopt;
        found /= entry->path().filename();
    }
    return found;
}

/// The "did you mean" for a file that is missing from a folder.
std::string hintAtNeighbours(const fs::path& path) {
    constexpr std::size_t mostNames = 1000;
    std::error_code ignored;
    std::vector<std::string> names;
    for (fs::directory_iterator entry(path.has_parent_path() ? path.parent_path() : ".", ignored);
         entry != fs::directory_iterator() && names.size() < mostNames; entry.increment(ignored))
        names.push_back(entry->path().filename().string());
    std::ranges::sort(names); // so that a tie is settled the same on every system
    return Suggestion(path.filename().string()).considerAll(names).hint();
}

} // namespace

fs::path resolve(const fs::path& holder, std::string_view written) {
    std::string path(written);
    std::ranges::replace(path, '\\', '/');
    return holder.parent_path() / path;
}

fs::path identity(const fs::path& path) {
    std::error_code problem;
    const fs::path canonical = fs::weakly_canonical(fs::absolute(path, problem), problem);
    return problem ? path : canonical;
}

void requireRegularFile(const fs::path& path) {
    std::error_code problem;
    const fs::file_status status = fs::status(path, problem);
    if (status.type() == fs::file_type::not_found) {
        if (const std::optional<fs::path> other = inOtherCase(path))
            throw FileError("there is no such file, but there is \"" + other->lexically_normal().string() +
                            "\"; write it in the same letter case");
        throw FileError("there is no such file" + hintAtNeighbours(path));
    }
    if (problem)
        throw FileError("it cannot be read: " + problem.message());
    if (!fs::is_regular_file(status))
        throw FileError(fs::is_directory(status) ? "it is a folder, not a file" : "it is not a regular file");
    if (fs::file_size(path, problem) > limits::fileBytes)
        throw LimitError(fmt::format("it is larger than the limit of {} MB", limits::fileBytes / limits::mebibyte));
}

std::string readFile(const fs::path& path) {
    requireRegularFile(path);
    std::ifstream stream(path, std::ios::binary);
    std::error_code gone;
    std::string bytes(stream ? std::min<std::size_t>(fs::file_size(path, gone), limits::fileBytes) : 0, '\0');
    if (!stream || stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size())).bad())
        throw FileError("it cannot be read: " + std::generic_category().message(errno));
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

} // namespace sp::load
