#include "engine/pack/zip.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/files/accents.hpp"
#include "engine/files/encoding.hpp"
#include "engine/files/listing.hpp"
#include "engine/pack/archive.hpp"
#include "engine/pack/names.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>

namespace sp::pack {
namespace {

using files::FileError;
using files::Path;
using files::Status;

bool isSymbolicLink(zip_t* zip, std::uint64_t index) {
    constexpr zip_uint32_t typeBits = 0170000;
    constexpr zip_uint32_t linkType = 0120000;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && (attributes >> 16U & typeBits) == linkType;
}

bool isUtf8(std::string_view name) {
    return utf8::is_valid(name.begin(), name.end());
}

/// One after another.
std::string namesNotInUtf8(zip_t* zip, std::uint64_t count) {
    std::string names;
    for (std::uint64_t index = 0; index < count; ++index) {
        if (const char* const name = zip_get_name(zip, index, ZIP_FL_ENC_RAW); name != nullptr && !isUtf8(name))
            names.append(name).append("/");
    }
    return names;
}

/// libzip may have been built to read more, but a pack that plays here has to play everywhere.
void requirePlain(const zip_stat_t& stat, const std::string& name) {
    if (stat.encryption_method != ZIP_EM_NONE)
        throw FileError("it is locked with a password; zip the game again without one");
    if (stat.comp_method != ZIP_CM_STORE && stat.comp_method != ZIP_CM_DEFLATE)
        throw FileError(fmt::format("its {} is compressed in a rare way (method {}); zip it again with Deflate",
                                    quote(name), stat.comp_method));
}

} // namespace

Zip::Zip(const files::File& file)
    : file_(file), folder_(file.path().normalised().text() + '/'), realFolder_(file.identity().text() + '/'),
      archive_(std::make_shared<Archive>(file)) {
    zip_t* const zip = archive_->get();
    const auto count = static_cast<std::uint64_t>(zip_get_num_entries(zip, 0));
    if (count > limits::filesInPack)
        throw files::LimitError(fmt::format("it holds more files than the limit of {}", limits::filesInPack));
    const std::string legacyNames = namesNotInUtf8(zip, count);
    const char* const codePage = codePageOf(legacyNames);
    hasLegacyNames_ = !legacyNames.empty();
    std::uint64_t packedLeft = file.version().status.size;
    std::uint64_t unpackedLeft = limits::packBytes;
    for (std::uint64_t index = 0; index < count; ++index) {
        zip_stat_t stat;
        if (zip_stat_index(zip, index, ZIP_FL_ENC_RAW, &stat) != 0 || stat.comp_size > packedLeft)
            throw FileError("it is damaged, as its files overlap; get a fresh copy");
        if (stat.size > unpackedLeft)
            throw files::LimitError(
                fmt::format("it unpacks to more than the limit of {} MB", limits::packBytes / limits::mebibyte));
        packedLeft -= stat.comp_size;
        unpackedLeft -= stat.size;

        std::string name = stat.name;
        if (!isUtf8(name))
            files::convert(name, codePage);
        name = Path().resolve(files::composed(std::move(name))).normalised().text();
        if (name != "/" && !staysInside(name)) // Dropbox lists the top folder as "/"
            throw FileError(fmt::format("its {} would lie outside it; zip the game again", quote(name)));
        if (name.empty() || name == "." || name.ends_with('/') || isClutter(name))
            continue;
        requirePlain(stat, name);
        const Entry entry{index, stat.size, stat.mtime, stat.comp_method != ZIP_CM_STORE};
        if (isSymbolicLink(zip, index))
            links_.push_back(name + '/');
        else if (!entries_.emplace(name, entry).second)
            throw FileError(fmt::format("it holds two files named {}; zip the game again", quote(name)));
    }
}

std::optional<std::string> Zip::nameOf(const Path& path) const {
    const std::string text = path.text() + '/';
    const std::string& folder = text.starts_with(folder_) ? folder_ : realFolder_;
    if (!text.starts_with(folder))
        return std::nullopt;
    const std::string name = Path("./" + path.text().substr(folder.size() - 1)).normalised().text();
    return staysInside(name) ? std::optional(name == "." ? "" : files::composed(name)) : std::nullopt;
}

Status Zip::status(const Path& path) const {
    const std::int64_t revision = file_.version().status.revision;
    const std::optional<std::string> name = nameOf(path);
    if (const auto found = name ? entries_.find(*name) : entries_.end(); found != entries_.end())
        return {Status::Kind::Regular, found->second.size, revision, {}};
    const bool isOnTheWayIn = !name && folder_.starts_with((path / "").text());
    return isOnTheWayIn || !list(path, 1).empty() ? Status{Status::Kind::Folder, 0, revision, {}} : Status{};
}

Path Zip::identity(const Path& path) const {
    const std::optional<std::string> name = nameOf(path);
    if (!name)
        return path;
    return (file_.identity() / *name / "").folder();
}

std::vector<std::string> Zip::list(const Path& folder, std::size_t most) const {
    const std::optional<std::string> name = nameOf(folder);
    return name ? files::namesUnder(entries_, (Path(*name) / "").text(), most) : std::vector<std::string>();
}

std::unique_ptr<std::istream> Zip::open(const Path& path) const {
    if (status(path).kind != Status::Kind::Regular)
        throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    return openEntry(archive_, entries_.at(nameOf(path).value_or("")));
}

std::string Zip::whyMissing(const Path& path) const {
    const std::optional<std::string> name = nameOf(path);
    if (!name)
        return "it lies outside the pack; \"scene-player export\" makes a pack with all that a game needs";
    const std::string asFolder = *name + '/';
    if (std::ranges::any_of(links_, [&](const std::string& link) { return asFolder.starts_with(link); }))
        return "the zip holds only a link to it; \"scene-player export\" follows links";
    if (hasLegacyNames_ && countCharacters(*name) != name->size())
        return "there is no such file, perhaps as the zip's names are in an old Windows code page and not in UTF-8; "
               "make the pack with \"scene-player export\"";
    return {};
}

std::vector<std::string> Zip::names() const {
    std::vector<std::string> all;
    all.reserve(entries_.size());
    for (const auto& [name, entry] : entries_)
        all.push_back(name);
    return all;
}

bool Zip::isAllDated(std::time_t time) const {
    return std::ranges::all_of(entries_, [&](const auto& entry) { return entry.second.written == time; });
}

} // namespace sp::pack
