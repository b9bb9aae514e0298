#include "app/export/zip_writer.hpp"

#include "app/io/output.hpp"
#include "engine/pack/zip.hpp"
#include "engine/sound/decoder.hpp"

#include <zip.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <deque>
#include <exception>
#include <sstream>
#include <tuple>

namespace sp::app {
namespace {

/// A zip's dates are in local time, so this is the same date in every time zone.
std::time_t dateOfEveryFile() {
    std::tm noon{};
    noon.tm_year = 2000 - 1900;
    noon.tm_mday = 1;
    noon.tm_hour = 12;
    noon.tm_isdst = -1;
    return std::mktime(&noon);
}

/// Most pictures are compressed already, and a sound has to seek as it streams.
bool isWorthCompressing(const files::Path& name) {
    constexpr std::array<std::string_view, 7> compressed = {".png", ".jpg",  ".jpeg", ".webp",
                                                            ".gif", ".woff", ".woff2"};
    return !sound::hasSoundExtension(name) && std::ranges::count(compressed, name.extension()) == 0;
}

/// What libzip asks of any source after a failure.
zip_int64_t describeError(int code, void* data, zip_uint64_t length) {
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    return zip_error_to_data(&error, data, length);
}

/// Hands libzip one file, which is in memory only while it is being written.
struct ZipInput {
    const Content& content;
    /// An exception cannot pass through libzip.
    std::exception_ptr& failure;
    std::istringstream bytes{};

    static zip_int64_t serve(void* input, void* data, zip_uint64_t length, zip_source_cmd_t command) {
        ZipInput& self = *static_cast<ZipInput*>(input);
        switch (command) {
        case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_READABLE;
        case ZIP_SOURCE_STAT:
            static_cast<zip_stat_t*>(data)->size = sizeOf(self.content);
            static_cast<zip_stat_t*>(data)->valid |= ZIP_STAT_SIZE;
            return sizeof(zip_stat_t);
        case ZIP_SOURCE_OPEN: return self.open();
        case ZIP_SOURCE_READ:
            return self.bytes.read(static_cast<char*>(data), static_cast<std::streamsize>(length)).gcount();
        case ZIP_SOURCE_CLOSE: std::istringstream().swap(self.bytes); return 0;
        case ZIP_SOURCE_ERROR: return describeError(ZIP_ER_READ, data, length);
        default: return 0;
        }
    }

    zip_int64_t open() {
        try {
            bytes.str(bytesOf(content));
            return 0;
        } catch (const std::exception&) {
            failure = std::current_exception();
            return -1;
        }
    }
};

/// To libzip, a stream is an empty file to be replaced.
zip_int64_t serveOutput(void* stream, void* data, zip_uint64_t length, zip_source_cmd_t command) {
    std::ostream& out = *static_cast<std::ostream*>(stream);
    switch (command) {
    case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_WRITABLE;
    case ZIP_SOURCE_STAT: return sizeof(zip_stat_t);
    case ZIP_SOURCE_WRITE:
        out.write(static_cast<const char*>(data), static_cast<std::streamsize>(length));
        return out ? static_cast<zip_int64_t>(length) : -1;
    case ZIP_SOURCE_TELL_WRITE: return out.tellp();
    case ZIP_SOURCE_SEEK_WRITE: {
        const auto& seek = *static_cast<const zip_source_args_seek_t*>(data);
        constexpr std::array origins = {std::ios::beg, std::ios::cur, std::ios::end};
        return out.seekp(seek.offset, origins.at(static_cast<std::size_t>(seek.whence))) ? 0 : -1;
    }
    case ZIP_SOURCE_COMMIT_WRITE: return out.flush() ? 0 : -1;
    case ZIP_SOURCE_ERROR: return describeError(ZIP_ER_WRITE, data, length);
    default: return 0;
    }
}

} // namespace

void writeZip(const Contents& contents, std::ostream& out) {
    std::exception_ptr failure;
    std::deque<ZipInput> inputs;
    std::unique_ptr<zip_t, void (*)(zip_t*)> zip(
        zip_open_from_source(zip_source_function_create(serveOutput, &out, nullptr), ZIP_TRUNCATE, nullptr),
        zip_discard);
    if (!zip)
        throw std::bad_alloc();
    const auto require = [&](bool hasWorked) {
        if (failure)
            std::rethrow_exception(failure);
        if (!hasWorked)
            throw Failure("cannot write the zip: " +
                          (out ? zip_strerror(zip.get()) : std::generic_category().message(errno)));
    };
    const std::time_t date = dateOfEveryFile();
    for (const auto& [name, content] : contents) {
        constexpr zip_uint32_t plainFile = 0100644;
        zip_source_t* const source =
            zip_source_function(zip.get(), ZipInput::serve, &inputs.emplace_back(ZipInput{content, failure}));
        const zip_int64_t added = zip_file_add(zip.get(), name.c_str(), source, ZIP_FL_ENC_UTF_8);
        require(added >= 0);
        const auto index = static_cast<zip_uint64_t>(added);
        const zip_int32_t method = isWorthCompressing(name) ? ZIP_CM_DEFLATE : ZIP_CM_STORE;
        require(zip_set_file_compression(zip.get(), index, method, 0) == 0 &&
                zip_file_set_mtime(zip.get(), index, date, 0) == 0 &&
                zip_file_set_external_attributes(zip.get(), index, 0, ZIP_OPSYS_UNIX, plainFile << 16U) == 0);
    }
    require(zip_close(zip.get()) == 0);
    std::ignore = zip.release(); // zip_close() has freed it
}

std::string zipped(const Contents& contents) {
    std::ostringstream out;
    writeZip(contents, out);
    return std::move(out).str();
}

bool isUntouchedZip(const files::File& file) {
    try {
        const pack::Zip zip(file);
        return !zip.names().empty() && zip.isAllDated(dateOfEveryFile());
    } catch (const files::FileError&) {
        return false;
    }
}

} // namespace sp::app
