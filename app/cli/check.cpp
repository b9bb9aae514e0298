#include "app/cli/commands.hpp"
#include "app/io/output.hpp"
#include "app/io/progress.hpp"
#include "app/platform/process.hpp"
#include "engine/load/library.hpp"

namespace sp::app {

picture::ProgressReport showProgressOfCheck() {
    return [bar = std::make_shared<ProgressBar>("picture", standardErrorIsTerminal())](picture::Progress progress) {
        constexpr std::size_t manyPictures = 100; // a small scene that is good prints nothing
        if (progress.total >= manyPictures)
            bar->show(progress.done, progress.total);
    };
}

bool check(const CheckOptions& options) {
    Diagnostics all;
    for (const std::filesystem::path& scene : options.scenes)
        all.merge(load::Library().check(scene, showProgressOfCheck()));
    writeMessages(all.text());
    return options.strict ? all.size() == 0 : !all.hasErrors();
}

} // namespace sp::app
