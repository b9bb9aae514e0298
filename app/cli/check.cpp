#include "app/cli/commands.hpp"
#include "app/io/output.hpp"
#include "engine/load/library.hpp"

namespace sp::app {

bool check(const CheckOptions& options) {
    Diagnostics all;
    for (const std::filesystem::path& scene : options.scenes)
        all.merge(load::Library().check(scene));
    writeMessages(all.text());
    return options.strict ? all.size() == 0 : !all.hasErrors();
}

} // namespace sp::app
