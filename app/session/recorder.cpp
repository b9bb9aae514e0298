#include "app/session/recorder.hpp"

#include "app/io/output.hpp"
#include "app/io/overwrite.hpp"
#include "app/session/store_changes.hpp"
#include "engine/base/text.hpp"
#include "engine/files/native.hpp"
#include "engine/load/script.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <string>
#include <vector>

namespace sp::app {
namespace fs = std::filesystem;
namespace {

std::string contentsOf(const files::File& file) {
    try {
        return file.read();
    } catch (const files::FileError& error) {
        throw Failure(fmt::format("cannot write {}: {}", quotePath(file.path()), error.what()));
    }
}

/// `run.input` becomes `run-1.input`, or the next number that is free.
void setAside(const fs::path& file) {
    fs::path aside;
    std::error_code problem;
    for (int number = 1; aside.empty() || fs::exists(fs::symlink_status(aside, problem)); ++number)
        aside = file.parent_path() / fmt::format("{}-{}{}", file.stem().string(), number, file.extension().string());
    fs::rename(file, aside, problem);
    if (problem)
        throw Failure(fmt::format("cannot keep the older {}: {}", quotePath(file), problem.message()));
    spdlog::info("the older recording is kept as {}", quotePath(aside));
}

std::string withLinesUndone(std::string_view text, std::size_t count, bool undoesStore) {
    std::vector<std::string_view> lines;
    for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(lines.back().size()))
        lines.push_back(rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1));
    const auto isEvent = [](std::string_view line) { return isDigit(line.front()); };
    auto standing = std::ranges::count_if(lines, isEvent) - static_cast<std::ptrdiff_t>(count);
    std::string undone;
    for (const std::string_view line : lines) {
        const bool isUndone = isEvent(line) ? standing-- <= 0 : undoesStore && line.starts_with("stored ");
        undone.append(isUndone ? "# undone: " : "").append(line);
    }
    return undone;
}

} // namespace

Recorder::Recorder(fs::path path, Seed seed, std::span<const Input> inputs) : path_(std::move(path)), written_(path_) {
    std::string text = "seed " + std::to_string(seed) + '\n';
    for (const Input& input : inputs)
        text += load::scriptLine(input);
    PendingFile pending(path_);
    const bool holdsSomething = written_.exists() && written_.version().status.size > 0;
    if (holdsSomething && !holdsInput(path_))
        throw Failure(fmt::format("cannot write {}: it is not a recording, and would be lost", quotePath(path_)));
    pending.fill(text);
    if (holdsSomething)
        setAside(files::native(written_.identity()));
    pending.commit();
    written_ = files::File(path_);
}

void Recorder::add(const Input& input) {
    append(load::scriptLine(input));
}

void Recorder::addWhatIsRead(const Scene& scene, const Profile& profile) {
    if (scene.readsLocale && !std::exchange(hasLocale_, true))
        append(load::localeLine(profile.locale));
    try {
        if (scene.usesStore && !std::exchange(hasStore_, true))
            append(load::storedLines(textsOf(profile.store)));
    } catch (const SaveError& error) {
        throw Failure(std::string("a saved game cannot be written: ") + error.what());
    }
}

/// The file is opened anew for each event: one that stayed open would go on taking them after it was deleted.
void Recorder::append(std::string_view lines) {
    requireUntouched();
    try {
        write(openForWriting(path_, files::Writing::Append).get(), lines, quotePath(path_));
    } catch (const Failure&) {
        std::error_code unwritable;
        fs::resize_file(path_, written_.version().status.size, unwritable); // a full disk takes part of a line
        throw;
    }
    written_ = files::File(path_);
}

void Recorder::undo(std::size_t count) {
    commentOut(count, false);
}

void Recorder::startOver(std::size_t count) {
    commentOut(count, std::exchange(hasStore_, false));
}

void Recorder::commentOut(std::size_t events, bool store) {
    if (events == 0 && !store)
        return;
    requireUntouched();
    replaceFile(path_, withLinesUndone(contentsOf(written_), events, store));
    written_ = files::File(path_);
}

void Recorder::requireUntouched() const {
    if (written_.hasChanged())
        throw Failure(quotePath(path_) + (files::File(path_).exists() ? " has been changed by another program"
                                                                      : " has been moved or deleted"));
}

} // namespace sp::app
