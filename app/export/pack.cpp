#include "app/export/targets.hpp"
#include "app/export/zip_writer.hpp"
#include "app/io/output.hpp"

#include <fstream>

namespace sp::app {

void exportPack(const GatheredGame& game, const std::filesystem::path& output) {
    requireReplaceable(output, isUntouchedZip);
    PendingFile pending(output);
    std::ofstream out(pending.path(), std::ios::binary);
    writeZip(packOf(game), out);
    out.close();
    if (!out)
        throw Failure("cannot write " + quotePath(output));
    pending.commit();
}

} // namespace sp::app
