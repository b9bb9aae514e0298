#include "engine/scene/sources.hpp"

#include <algorithm>

namespace sp {

Line SourceFile::lineAt(std::size_t offset) const {
    return base + static_cast<Line>(std::ranges::upper_bound(lineStarts, offset) - lineStarts.begin());
}

const SourceFile& Sources::add(files::Path path, std::string text) {
    const Line base = files_.empty() ? 0 : files_.back().base + nextIndex(files_.back().lineStarts);
    SourceFile& file = files_.emplace_back(SourceFile{std::move(path), std::move(text), base, {0}});
    for (std::size_t end = file.text.find('\n'); end != std::string::npos; end = file.text.find('\n', end + 1))
        file.lineStarts.push_back(static_cast<Index>(end + 1));
    return file;
}

Location Sources::locate(Line line) const {
    const SourceFile& file = *std::prev(std::ranges::lower_bound(files_, line, {}, &SourceFile::base));
    const Index number = std::min(line - file.base, nextIndex(file.lineStarts));
    const std::size_t start = file.lineStarts[number - 1];
    const std::size_t end = number < file.lineStarts.size() ? file.lineStarts[number] - 1 : file.text.size();
    return {&file, number, std::string_view(file.text).substr(start, end - start)};
}

} // namespace sp
