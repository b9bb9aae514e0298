#include "engine/files/bundled.hpp"

#include "engine/files/native.hpp"

namespace sp::files {

const Path& dataFolder() {
    static const Path folder = [] {
        const Path programs = programFile().folder();
        const File beside(programs / "scene-player-data");
        return beside.exists() ? beside.identity() : (programs / SCENE_PLAYER_DATA_FROM_BIN).normalised();
    }();
    return folder;
}

File defaultFont() {
    return File(dataFolder() / "fonts/DejaVuSans.ttf");
}

} // namespace sp::files
