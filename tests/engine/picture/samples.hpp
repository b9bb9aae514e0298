#pragma once

#include "engine/files/memory.hpp"
#include "engine/picture/picture.hpp"

#include <atomic>
#include <functional>

namespace sp::test {

inline constexpr Color red{255, 0, 0};
inline constexpr Color green{0, 255, 0};
inline constexpr Color blue{0, 0, 255};

Image painted(Extent size, const std::function<Color(Index x, Index y)>& colorAt);
Image plain(Extent size, Color color);

/// A PNG file with these rows, each of which starts with its filter's number. `channels` is 3 or 4.
std::string pngOfRows(Extent size, Index channels, std::string_view rows);
std::string pngOf(const Image& image);

/// Files in memory that count how often they are opened.
class CountingSource final : public files::Source {
public:
    files::Memory files;
    mutable std::atomic<int> opened = 0;

    [[nodiscard]] files::Status status(const files::Path& path) const override { return files.status(path); }
    [[nodiscard]] files::Path identity(const files::Path& path) const override { return files.identity(path); }
    [[nodiscard]] std::vector<std::string> list(const files::Path& folder, std::size_t most) const override {
        return files.list(folder, most);
    }
    [[nodiscard]] std::unique_ptr<std::istream> open(const files::Path& path) const override;
};

} // namespace sp::test
