#include "app/session/recorder.hpp"

#include "engine/base/text.hpp"
#include "engine/files/file.hpp"
#include "engine/load/script.hpp"

#include <algorithm>

namespace sp::app {

Recorder::Recorder(std::filesystem::path path, Seed seed, std::span<const Input> inputs) : path_(std::move(path)) {
    std::string text = "seed " + std::to_string(seed) + '\n';
    for (const Input& input : inputs)
        text += load::scriptLine(input);
    replace(text);
}

void Recorder::add(const Input& input) {
    write(file_.get(), load::scriptLine(input), quotePath(path_));
}

void Recorder::undo(std::size_t count) {
    if (count == 0)
        return;
    const std::string old = files::File(path_).read();
    std::vector<std::string_view> lines;
    for (std::string_view rest = old; !rest.empty(); rest.remove_prefix(lines.back().size()))
        lines.push_back(rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1));
    const auto isEvent = [](std::string_view line) { return isDigit(line.front()); };
    auto standing = std::ranges::count_if(lines, isEvent) - static_cast<std::ptrdiff_t>(count);
    std::string text;
    for (const std::string_view line : lines)
        text.append(isEvent(line) && standing-- <= 0 ? "# undone: " : "").append(line);
    replace(text);
}

void Recorder::replace(std::string_view text) {
    PendingFile pending(path_);
    pending.fill(text);
    pending.commit();
    file_ = openForWriting(path_, "ae");
}

} // namespace sp::app
