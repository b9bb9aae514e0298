#include "engine/files/path.hpp"

#include "engine/base/text.hpp"
#include "engine/files/native.hpp"

#include <algorithm>

namespace sp::files {

std::string Path::name() const {
    return Path(native(*this).filename()).text_;
}

std::string Path::extension() const {
    return toLower(Path(native(*this).extension()).text_);
}

Path Path::folder() const {
    return native(*this).parent_path();
}

Path Path::normalised() const {
    return native(*this).lexically_normal();
}

Path Path::relativeTo(const Path& folder) const {
    const Path relative = native(*this).lexically_relative(native(folder));
    return relative.empty() ? *this : relative;
}

Path Path::operator/(const Path& inner) const {
    return native(*this) / native(inner);
}

Path Path::resolve(std::string_view written) const {
    std::string path(written);
    std::ranges::replace(path, '\\', '/');
    return folder() / std::move(path);
}

bool isDeviceName(std::string_view stem) {
    const std::string name = toLower(stem);
    const bool isPort = name.size() == 4 && (name.starts_with("com") || name.starts_with("lpt")) && isDigit(name[3]);
    return isPort || name == "con" || name == "prn" || name == "aux" || name == "nul";
}

} // namespace sp::files
