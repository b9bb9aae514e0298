// This calls Windows itself, as MinGW's <filesystem> and <fstream> know a file's time only to the second, follow no
// links, and keep an author from saving over a file that is open.
#include "engine/files/accents.hpp"
#include "engine/files/native.hpp"
#include "engine/files/source.hpp"
#include "engine/files/windows/win32.hpp"

#include <algorithm>
#include <array>
#include <istream>
#include <streambuf>
#include <utility>

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

namespace sp::files {
namespace {

constexpr std::size_t longestPath = 32'768;

std::uint64_t joined(DWORD high, DWORD low) {
    return std::uint64_t{high} << 32U | low;
}

Status statusOf(const win32::Handle& file) {
    BY_HANDLE_FILE_INFORMATION facts{};
    Status status;
    if (GetFileType(file.get()) != FILE_TYPE_DISK || GetFileInformationByHandle(file.get(), &facts) == 0) {
        status.kind = Status::Kind::Special;
        return status;
    }
    const bool isFolder = (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    status.kind = isFolder ? Status::Kind::Folder : Status::Kind::Regular;
    status.size = isFolder ? 0 : joined(facts.nFileSizeHigh, facts.nFileSizeLow);
    status.revision =
        static_cast<std::int64_t>(joined(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime));
    return status;
}

/// An editor or a virus scanner often keeps a file to itself for a moment after it is written, so this tries again for
/// a second while `attempt` is refused. It gives why the last one failed.
template <class Attempt>
std::error_code patiently(Attempt attempt) {
    constexpr int mostTries = 50;
    constexpr DWORD millisecondsBetweenTries = 20;
    for (int tries = 1; !attempt(); ++tries) {
        if (const DWORD cause = GetLastError();
            tries == mostTries || (cause != ERROR_SHARING_VIOLATION && cause != ERROR_ACCESS_DENIED))
            return win32::lastError();
        Sleep(millisecondsBetweenTries);
    }
    return {};
}

win32::Handle openToRead(const Path& path) {
    win32::Handle file;
    if (const std::error_code problem =
            patiently([&] { return (file = win32::openShared(path, GENERIC_READ)) != nullptr; }))
        throw std::system_error(problem);
    return file;
}

/// Opens its file anew for each block. Windows lets nobody rename another file over an open one, which is how editors
/// save, and music is read for as long as it plays. A file that has changed meanwhile ends there.
class UnlockedFile final : public std::streambuf {
public:
    explicit UnlockedFile(Path path) : path_(std::move(path)), status_(statusOf(openToRead(path_))) {}

protected:
    int_type underflow() override {
        const std::streamsize count = readOn(block_.data(), std::ssize(block_));
        setg(block_.data(), block_.data(), block_.data() + count);
        return count > 0 ? traits_type::to_int_type(block_.front()) : traits_type::eof();
    }

    std::streamsize xsgetn(char* to, std::streamsize count) override {
        if (count < std::ssize(block_))
            return std::streambuf::xsgetn(to, count);
        const std::streamsize held = std::copy(gptr(), egptr(), to) - to;
        setg(nullptr, nullptr, nullptr);
        return held + readOn(to + held, count - held);
    }

    pos_type seekoff(off_type by, std::ios::seekdir from, std::ios::openmode which) override {
        const off_type origin = from == std::ios::beg   ? 0
                                : from == std::ios::cur ? next_ - (egptr() - gptr())
                                                        : static_cast<off_type>(status_.size);
        return seekpos(origin + by, which);
    }

    pos_type seekpos(pos_type position, std::ios::openmode /*which*/) override {
        if (position < 0)
            return off_type{-1};
        if (const off_type back = next_ - position; back >= 0 && back <= egptr() - eback()) {
            setg(eback(), egptr() - back, egptr());
        } else {
            setg(nullptr, nullptr, nullptr);
            next_ = position;
        }
        return position;
    }

private:
    /// The stream catches what this throws, and goes bad.
    std::streamsize readOn(char* to, std::streamsize most) {
        const std::streamsize wanted = std::min(most, static_cast<std::streamsize>(status_.size) - next_);
        if (wanted <= 0)
            return 0;
        const win32::Handle file = openToRead(path_);
        if (statusOf(file) != status_)
            return 0;
        LARGE_INTEGER start;
        start.QuadPart = next_;
        DWORD count = 0;
        if (SetFilePointerEx(file.get(), start, nullptr, FILE_BEGIN) == 0 ||
            ReadFile(file.get(), to, static_cast<DWORD>(wanted), &count, nullptr) == 0)
            throw std::system_error(win32::lastError());
        next_ += count;
        return count;
    }

    Path path_;
    Status status_;
    /// Where in the file the block that is held ends.
    off_type next_ = 0;
    std::array<char, 65'536> block_;
};

class UnlockedStream final : public std::istream {
public:
    explicit UnlockedStream(Path path) : std::istream(nullptr), file_(std::move(path)) { rdbuf(&file_); }

private:
    UnlockedFile file_;
};

class Disk final : public Source {
public:
    [[nodiscard]] Status status(const Path& path) const override {
        if (const win32::Handle file = win32::openShared(path, 0))
            return statusOf(file);
        Status status;
        if (const DWORD cause = GetLastError();
            cause != ERROR_FILE_NOT_FOUND && cause != ERROR_PATH_NOT_FOUND && cause != ERROR_INVALID_NAME) {
            status.kind = Status::Kind::Special;
            status.problem = win32::lastError();
        }
        return status;
    }

    /// As much of it as exists is spelt as it is on the disk, past any links.
    [[nodiscard]] Path identity(const Path& path) const override {
        const Path full = win32::plainPath(win32::systemPath(path));
        if (const win32::Handle file = win32::openShared(full, 0)) {
            std::wstring real(GetFinalPathNameByHandleW(file.get(), nullptr, 0, 0), L'\0');
            real.resize(GetFinalPathNameByHandleW(file.get(), real.data(), static_cast<DWORD>(real.size()), 0));
            return real.empty() ? full : win32::plainPath(real);
        }
        const Path folder = full.folder();
        return folder.folder() == folder || full.name().empty() ? full : identity(folder) / full.name();
    }

    [[nodiscard]] std::vector<std::string> list(const Path& folder, std::size_t most) const override {
        std::vector<std::string> names;
        WIN32_FIND_DATAW entry{};
        HANDLE search = FindFirstFileW(win32::systemPath(folder / "*").c_str(), &entry);
        if (search == INVALID_HANDLE_VALUE)
            return names;
        for (bool isFound = true; isFound && names.size() < most; isFound = FindNextFileW(search, &entry) != 0) {
            if (std::string name = win32::narrow(entry.cFileName); name != "." && name != "..")
                names.push_back(std::move(name));
        }
        FindClose(search);
        return names;
    }

    [[nodiscard]] std::unique_ptr<std::istream> open(const Path& path) const override {
        return std::make_unique<UnlockedStream>(path);
    }
};

} // namespace

std::shared_ptr<const Source> disk() {
    static const auto source = withAccentsAlike(std::make_shared<const Disk>());
    return source;
}

Path programFile() {
    std::wstring name(longestPath, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), longestPath));
    return win32::plainPath(name);
}

std::FILE* openToWrite(const Path& path, Writing writing) {
    const int manner = writing == Writing::New ? _O_EXCL : writing == Writing::Append ? _O_APPEND : _O_TRUNC;
    const int descriptor = _wopen(win32::systemPath(path).c_str(),
                                  _O_WRONLY | _O_CREAT | _O_BINARY | _O_NOINHERIT | manner, _S_IREAD | _S_IWRITE);
    return descriptor < 0 ? nullptr : _fdopen(descriptor, writing == Writing::Append ? "ab" : "wb");
}

std::error_code replace(const Path& from, const Path& to) {
    const std::wstring oldName = win32::systemPath(from);
    const std::wstring newName = win32::systemPath(to);
    return patiently([&] {
        return MoveFileExW(oldName.c_str(), newName.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
    });
}

} // namespace sp::files
