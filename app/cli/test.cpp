#include "app/cli/headless_run.hpp"
#include "app/io/output.hpp"
#include "app/io/overwrite.hpp"
#include "app/io/picture_difference.hpp"
#include "app/io/png.hpp"
#include "app/platform/display.hpp"
#include "engine/base/text.hpp"
#include "engine/files/native.hpp"
#include "engine/picture/decode.hpp"
#include "engine/render/renderer.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

namespace sp::app {
namespace fs = std::filesystem;
namespace {

/// Compares frames with the pictures that a test names, or writes them.
class PictureChecker {
public:
    explicit PictureChecker(bool updates) : updates_(updates) {}

    /// What is wrong, if anything.
    std::optional<std::string> check(const HeadlessRun& run, const World& world, const load::Expectation& expectation) {
        const files::Path picture = expectation.origin.file->path.resolve(expectation.text);
        if (picture.extension() != ".png")
            return "the picture's name must end in .png";
        if (!renderer_) {
            requireDisplay();
            renderer_.emplace();
        }
        const Image frame = renderer_->capture(world, expectation.time);
        const fs::path marked = files::native(picture).replace_extension(".difference.png");
        try {
            if (updates_) {
                save(frame, files::native(picture), run);
            } else if (!files::File(picture).exists()) {
                return "there is no such picture; to write it, add --update";
            } else if (const std::optional<PictureDifference> difference =
                           compare(picture::readImage(files::File(picture)), frame)) {
                save(difference->picture, marked, run);
                return fmt::format("{}; see {}", difference->words, quotePath(marked));
            }
        } catch (const std::runtime_error& failure) {
            return failure.what();
        }
        return std::nullopt;
    }

private:
    static void save(const Image& image, const fs::path& path, const HeadlessRun& run) {
        requireExpendable(path, *run.library(), run.file());
        if (path.has_parent_path())
            fs::create_directories(path.parent_path());
        savePng(image, path);
    }

    bool updates_;
    /// Most tests need none, and so no display.
    std::optional<render::Renderer> renderer_;
};

/// False at the first error, such as a click that misses, as all that follows would fail because of it.
bool playUntil(Time time, Game& game, const HeadlessRun& run) {
    while (game.now() < time && !game.faults().hasErrors())
        run.stepTowards(time, game);
    return !game.faults().hasErrors();
}

struct Verdict {
    bool hasPassed;
    std::string words;
};

Verdict playTest(const RunOptions& options, PictureChecker& pictures) {
    const HeadlessRun run(options);
    Game game = run.start();
    Diagnostics failures;
    for (const load::Expectation& expectation : run.expectations()) {
        if (!playUntil(expectation.time, game, run))
            break;
        const World& world = game.world();
        const bool isPicture = expectation.sort == load::Expectation::Sort::Picture;
        if (const std::optional<std::string> cause =
                isPicture ? pictures.check(run, world, expectation) : game.whyNot(expectation.text))
            failures.add(Severity::Error, expectation.origin.location(), *cause, expectation.text);
    }
    playUntil(run.inputs().empty() ? 0 : run.inputs().back().time, game, run);

    writeMessages(failures.text());
    const bool hasPlayed = run.finish(game) && !run.isInputCutShort();
    const std::size_t all = run.expectations().size();
    if (all == 0)
        return {false, "it expects nothing; add a line such as: 1000 expect score == 2"};
    if (failures.size() > 0)
        return {false, fmt::format("{} of {} expectations", failures.size(), all)};
    return {hasPlayed, hasPlayed ? counted(all, "expectation") : "it stops at an error"};
}

} // namespace

bool runTests(const TestOptions& options) {
    PictureChecker pictures(options.update);
    bool haveAllPassed = true;
    for (const fs::path& file : options.files) {
        RunOptions run = options.run;
        run.input = file;
        Verdict verdict{false, "it cannot be played"};
        try {
            verdict = playTest(run, pictures);
        } catch (const Failure& failure) {
            if (*failure.what() != '\0')
                spdlog::error("{}", failure.what());
        }
        writeResult(printable(files::Path(file).text(), 1000) + (verdict.hasPassed ? ": ok, " : ": FAILED: ") +
                    verdict.words + '\n');
        haveAllPassed &= verdict.hasPassed;
    }
    return haveAllPassed;
}

} // namespace sp::app
