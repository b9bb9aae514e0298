#include "engine/scene/sources.hpp"

#include <algorithm>

namespace sp {

Line SourceFile::lineAt(std::size_t offset) const {
    return base + static_cast<Line>(std::ranges::upper_bound(lineStarts, offset) - lineStarts.begin());
}

std::string_view SourceFile::textOf(Index number) const {
    const std::size_t start = lineStarts[number - 1];
    const std::size_t end = number < lineStarts.size() ? lineStarts[number] - 1 : text.size();
    return std::string_view(text).substr(start, end - start);
}

SourceFile splitIntoLines(files::Path path, std::string text) {
    SourceFile file{std::move(path), std::move(text), 0, {0}};
    for (std::size_t end = file.text.find('\n'); end != std::string::npos; end = file.text.find('\n', end + 1))
        file.lineStarts.push_back(static_cast<Index>(end + 1));
    return file;
}

const SourceFile& Sources::add(files::Path path, std::string text) {
    const auto file = std::make_shared<SourceFile>(splitIntoLines(std::move(path), std::move(text)));
    file->base = share(file);
    return *file;
}

Line Sources::share(std::shared_ptr<const SourceFile> file) {
    const Line base = files_.empty() ? 0 : files_.back().base + nextIndex(files_.back().file->lineStarts);
    files_.push_back({std::move(file), base});
    return base;
}

Location Sources::locate(Line line) const {
    const auto& [file, base] = *std::prev(std::ranges::lower_bound(files_, line, {}, &Entry::base));
    const Index number = std::min(line - base, nextIndex(file->lineStarts));
    return {file.get(), number, file->textOf(number)};
}

} // namespace sp
