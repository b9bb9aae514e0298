#include "app/cli/headless_run.hpp"

#include "app/io/output.hpp"
#include "app/platform/bundled.hpp"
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
      seed_(options.seed.value_or(script_.seed.value_or(1))) {
    if (const Loaded& loaded = library_->load(file_); !loaded.scene) {
        writeMessages(loaded.diagnostics.text());
        throw Failure("");
    }
}

Game HeadlessRun::start() const {
    return {library_->load(file_).scene, seed_, load::finderFor(library_)};
}

bool HeadlessRun::report(const Game& game) const {
    Diagnostics all = game.faults();
    all.merge(library_->warnings());
    writeMessages(all.text());
    return !all.hasErrors();
}

} // namespace sp::app
