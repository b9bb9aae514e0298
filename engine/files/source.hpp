#pragma once

#include "engine/files/path.hpp"

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <system_error>
#include <vector>

namespace sp::files {

/// What is at a path.
struct Status {
    enum class Kind : std::uint8_t { Missing, Regular, Folder, Special };

    Kind kind = Kind::Missing;
    std::uint64_t size = 0;
    /// Changes when the file is written, or the folder gains or loses a name. It has no unit.
    std::int64_t revision = 0;
    /// Set if the path cannot be examined, as in a folder that may not be entered.
    std::error_code problem;

    auto operator<=>(const Status&) const = default;
};

/// Where a run's files come from. Read them through File, which holds them to the limits and words what is wrong.
/// Any number of threads may use a source at once.
class Source {
public:
    virtual ~Source() = default;

    [[nodiscard]] virtual Status status(const Path& path) const = 0;
    /// The same for all the ways to write one file's path.
    [[nodiscard]] virtual Path identity(const Path& path) const = 0;
    /// Up to `most` of the names in a folder, in any order.
    [[nodiscard]] virtual std::vector<std::string> list(const Path& folder, std::size_t most) const = 0;
    /// A regular file's bytes, as a stream that can seek. Throws std::system_error.
    [[nodiscard]] virtual std::unique_ptr<std::istream> open(const Path& path) const = 0;
    /// Its first `size` bytes, or all if it has fewer. Throws std::system_error.
    [[nodiscard]] virtual std::string read(const Path& path, std::size_t size) const;
    /// Why nothing is at a path, if there is more to say than that.
    [[nodiscard]] virtual std::string whyMissing(const Path& /*path*/) const { return {}; }
};

/// The machine's own folders.
std::shared_ptr<const Source> disk();

} // namespace sp::files
