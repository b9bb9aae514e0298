#pragma once

#include "engine/scene/stored_texts.hpp"
#include "engine/sim/run/shared_values.hpp"

#include <functional>
#include <mutex>

namespace sp {

/// Why a saved game cannot be written or read, in words that follow the name of its file.
class SaveError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// What a slot holds. Any thread may use it.
class SavedGame {
public:
    explicit SavedGame(std::string text) : text_(std::move(text)) {}
    /// Saving takes only a copy of the run, of `bytes` in all. `write` is put off until somebody needs the text, so
    /// that it costs a frame nothing.
    SavedGame(std::function<std::string()> write, std::size_t bytes) : write_(std::move(write)), bytes_(bytes) {}

    /// Throws SaveError if it is past the limit.
    [[nodiscard]] const std::string& text() const;
    /// The memory that the run has spent on it.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    mutable std::mutex mutex_;
    mutable std::function<std::string()> write_;
    mutable std::string text_;
    std::size_t bytes_ = 0;
};

/// A run's own copy of the saved games and the lasting variables.
struct Store {
    std::map<Index, std::shared_ptr<const SavedGame>> slots{};
    /// Those that proved damaged when they were loaded. They read as empty, but have not been erased.
    SlotSet damaged{};
    SharedValues lasting{};

    [[nodiscard]] SlotSet filledSlots() const;
};

/// What a run knows of whoever plays it.
struct Profile {
    std::string locale = "en";
    Store store{};
};

inline constexpr std::string_view lastingFileName = "lasting.json";
std::string slotFileName(Index slot);
/// Nothing for the name of any other file.
std::optional<Index> slotOfFile(std::string_view name);

/// Adds what a file of one of those names holds. Throws SaveError, and adds nothing, if it is damaged or too new.
void addToStore(Store& store, std::string_view name, std::string text);

std::string writeLasting(const SharedValues& lasting);

} // namespace sp
