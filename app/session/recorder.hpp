#pragma once

#include "engine/files/file.hpp"
#include "engine/math/random.hpp"
#include "engine/scene/input.hpp"
#include "engine/sim/save/store.hpp"

#include <filesystem>
#include <span>
#include <string_view>

namespace sp::app {

/// What a session tells its recorder. It is an interface so that the web's player, which records nothing, links none.
class Recording {
public:
    virtual ~Recording() = default;

    virtual void add(const Input& input) = 0;
    /// Adds the language and the store that the run began with, each the first time that a scene needs it.
    virtual void addWhatIsRead(const Scene& scene, const Profile& profile) = 0;
    /// Turns the last `count` events into comments: a rewind has undone them, but nothing recorded is lost.
    virtual void undo(std::size_t count) = 0;
    /// The same for all `count` events, and for the store, which a restart takes anew.
    virtual void startOver(std::size_t count) = 0;
};

/// Writes input as it happens, so that a killed player loses none. It writes only to a file that is as it left it.
/// Everything throws Failure otherwise, or if it cannot write; the file then still ends in a whole line.
class Recorder final : public Recording {
public:
    /// An older recording at `path` is kept under another name. Any other file there is refused, unless it is empty.
    Recorder(std::filesystem::path path, Seed seed, std::span<const Input> inputs);

    void add(const Input& input) override;
    void addWhatIsRead(const Scene& scene, const Profile& profile) override;
    void undo(std::size_t count) override;
    void startOver(std::size_t count) override;

private:
    void append(std::string_view lines);
    void commentOut(std::size_t events, bool store);
    void requireUntouched() const;

    std::filesystem::path path_;
    /// As it was last written.
    files::File written_;
    bool hasLocale_ = false;
    bool hasStore_ = false;
};

} // namespace sp::app
