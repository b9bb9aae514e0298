#include "app/cli/headless_run.hpp"

#include "app/io/output.hpp"
#include "app/platform/bundled.hpp"
#include "app/session/play_errors.hpp"
#include "app/shell/disk_storage.hpp"
#include "engine/files/file.hpp"

#include <array>

namespace sp::app {
namespace {

std::string readStandardInput() {
    std::string bytes;
    std::array<char, 1U << 16U> block;
    while (const std::size_t length = std::fread(block.data(), 1, block.size(), stdin)) {
        bytes.append(block.data(), length);
        files::requireWithinLimit(bytes.size());
    }
    return bytes;
}

QuestionTexts questionsOf(const load::Script& script) {
    QuestionTexts questions = questionsOf(script.inputs);
    for (const load::Expectation& expectation : script.expectations) {
        if (expectation.sort == load::Expectation::Sort::Truth)
            questions.insert(expectation.text);
    }
    return questions;
}

/// Throws Failure if the scene has not loaded.
std::shared_ptr<Storage> storageFor(const std::filesystem::path& data, const Loaded& first) {
    if (!first.scene) {
        writeMessages(first.diagnostics.text());
        throw Failure("");
    }
    return data.empty() ? nullptr : diskStorage(data, *first.scene);
}

} // namespace

load::Script readScript(const std::filesystem::path& file) {
    load::Script script;
    const std::filesystem::path name = file == "-" ? "<stdin>" : file;
    try {
        if (!file.empty())
            script = load::parseScript(name, file == "-" ? readStandardInput() : files::File(file).read());
    } catch (const files::FileError& error) {
        script.diagnostics.add(Severity::Error, name, error.what());
    }
    writeMessages(script.diagnostics.text());
    if (script.diagnostics.hasErrors())
        throw Failure("");
    return script;
}

HeadlessRun::HeadlessRun(const RunOptions& options)
    : file_(orBundled(options.scene)), script_(readScript(options.input)),
      library_(std::make_shared<load::Library>(files::disk(), questionsOf(script_))),
      seed_(options.seed.value_or(script_.seed.value_or(1))),
      locale_(options.locale.value_or(script_.locale.value_or("en"))),
      store_(storageFor(options.data, library_->load(file_)), script_.stored) {}

Game HeadlessRun::start() const {
    return {library_->load(file_).scene, seed_, load::finderFor(library_), {locale_, store_.store()}};
}

bool HeadlessRun::finish(const Game& game) const {
    Diagnostics all = game.faults();
    all.merge(library_->warnings());
    writeMessages(all.text());
    StoreFiles files = store_;
    const bool isWritten = files.write(StoreChanges::between(store_.store(), game.store())).empty();
    for (const StoreNotice& notice : files.takeNotices())
        logNotice(notice);
    return isWritten && !all.hasErrors();
}

} // namespace sp::app
