#pragma once

#include "app/cli/commands.hpp"
#include "app/session/store_files.hpp"
#include "engine/load/library.hpp"
#include "engine/load/script.hpp"
#include "engine/sim/game.hpp"

namespace sp::app {

/// Reads the --input file, or gives an empty script if there is none. Prints its messages, and throws Failure if any is
/// an error.
load::Script readScript(const std::filesystem::path& file);

/// A scene and its input, loaded for a command that plays them from start to end with no live input.
class HeadlessRun {
public:
    /// Throws Failure.
    explicit HeadlessRun(const RunOptions& options);

    /// A game at its start.
    [[nodiscard]] Game start() const;
    /// Runs the next tick that has to be run on the way to `time`.
    void stepTowards(Time time, Game& game, Journal* journal = nullptr) const {
        game.advance(game.nextStop(tickAtOrAfter(time), inputs()), inputs(), journal);
    }
    [[nodiscard]] const Scene& scene() const { return *library_->load(file_).scene; }
    [[nodiscard]] std::span<const Input> inputs() const { return script_.inputs; }
    /// Those that are expressions are among each scene's questions.
    [[nodiscard]] std::span<const load::Expectation> expectations() const { return script_.expectations; }
    [[nodiscard]] bool isInputCutShort() const { return script_.isCutShort; }
    [[nodiscard]] Seed seed() const { return seed_; }
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] const std::shared_ptr<load::Library>& library() const { return library_; }

    /// Writes what the game has saved, if there is a folder for it, and prints the messages of loading and of playing.
    /// True if there was no error.
    [[nodiscard]] bool finish(const Game& game) const;

private:
    std::filesystem::path file_;
    load::Script script_;
    std::shared_ptr<load::Library> library_;
    Seed seed_;
    std::string locale_;
    StoreFiles store_;
};

} // namespace sp::app
