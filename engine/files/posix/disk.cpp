#include "engine/files/accents.hpp"
#include "engine/files/native.hpp"
#include "engine/files/source.hpp"

#include <cerrno>
#include <fstream>

namespace sp::files {
namespace {

namespace fs = std::filesystem;

class Disk final : public Source {
public:
    [[nodiscard]] Status status(const Path& path) const override {
        const fs::path file = native(path);
        Status status;
        switch (fs::status(file, status.problem).type()) {
        case fs::file_type::not_found: return {};
        case fs::file_type::regular:
            status.kind = Status::Kind::Regular;
            status.size = fs::file_size(file, status.problem);
            status.revision = fs::last_write_time(file, status.problem).time_since_epoch().count();
            break;
        case fs::file_type::directory:
            status.kind = Status::Kind::Folder;
            status.revision = fs::last_write_time(file, status.problem).time_since_epoch().count();
            break;
        default: status.kind = Status::Kind::Special;
        }
        return status;
    }

    [[nodiscard]] Path identity(const Path& path) const override {
        std::error_code problem;
        const fs::path canonical = fs::weakly_canonical(fs::absolute(native(path), problem), problem);
        return problem ? path : canonical;
    }

    [[nodiscard]] std::vector<std::string> list(const Path& folder, std::size_t most) const override {
        std::error_code unreadable;
        std::vector<std::string> names;
        for (fs::directory_iterator entry(folder.empty() ? "." : native(folder), unreadable);
             entry != fs::directory_iterator() && names.size() < most; entry.increment(unreadable))
            names.push_back(Path(entry->path().filename()).text());
        return names;
    }

    [[nodiscard]] std::unique_ptr<std::istream> open(const Path& path) const override {
        auto stream = std::make_unique<std::ifstream>(native(path), std::ios::binary);
        if (!*stream)
            throw std::system_error(errno, std::generic_category());
        return stream;
    }
};

} // namespace

std::shared_ptr<const Source> disk() {
    static const auto source = withAccentsAlike(std::make_shared<const Disk>());
    return source;
}

Path programFile() {
    return disk()->identity("/proc/self/exe");
}

std::FILE* openToWrite(const Path& path, Writing writing) {
    const char* const mode = writing == Writing::New ? "wxe" : writing == Writing::Append ? "ae" : "we";
    return std::fopen(path.text().c_str(), mode);
}

std::error_code replace(const Path& from, const Path& to) {
    std::error_code problem;
    fs::rename(native(from), native(to), problem);
    return problem;
}

} // namespace sp::files
