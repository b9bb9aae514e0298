#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <utility>

namespace sp::files {

/// A file's name in a file source: UTF-8, with `/` between folders, on every system. It is only text; nothing here
/// looks at a disk.
class Path {
public:
    Path() = default;
    Path(std::string text) : text_(std::move(text)) {}
    Path(const char* text) : text_(text) {}
    /// From a std::filesystem::path. It is a template so that the model need not include <filesystem>.
    template <class Native, class = decltype(&Native::u8string)>
    Path(const Native& native) {
        // Not generic_u8string(), which in MinGW takes a slash off `//server/share`.
        for (const char8_t c : native.u8string())
            text_ += c == Native::preferred_separator ? '/' : static_cast<char>(c);
    }

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] bool empty() const { return text_.empty(); }
    /// The last part: `hall.xml` of `rooms/hall.xml`.
    [[nodiscard]] std::string name() const;
    /// In lower case, with its dot: `.png` of `Door.PNG`.
    [[nodiscard]] std::string extension() const;
    /// All but the last part; empty for a bare name.
    [[nodiscard]] Path folder() const;
    /// Without `.` and `name/..`. Past a symbolic link, that may be another file.
    [[nodiscard]] Path normalised() const;
    /// The way to it from `folder`, or this path if there is none.
    [[nodiscard]] Path relativeTo(const Path& folder) const;

    /// `inner` within this folder, or `inner` alone if it is absolute.
    [[nodiscard]] Path operator/(const Path& inner) const;
    /// The file that this one means when it says `written`: relative to its folder, with either kind of slash.
    [[nodiscard]] Path resolve(std::string_view written) const;

    auto operator<=>(const Path&) const = default;

private:
    std::string text_;
};

/// Whether Windows takes a file or folder of this name for a device, whatever extension follows it.
bool isDeviceName(std::string_view stem);

} // namespace sp::files
