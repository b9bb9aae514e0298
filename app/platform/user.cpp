#include "app/platform/user.hpp"

#include "engine/files/native.hpp"

#include <SDL_filesystem.h>

#include <memory>

namespace sp::app {

std::filesystem::path userDataFolder() {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetPrefPath("", "scene-player"), SDL_free);
    return files::native(folder ? folder.get() : "");
}

} // namespace sp::app
