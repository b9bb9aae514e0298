#include "engine/sound/decoder.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace sp::sound {

std::shared_ptr<const Sound> readSound(const files::File& file) {
    openDecoder(file);
    return std::make_shared<Sound>(Sound{file});
}

bool hasSoundExtension(const files::Path& path) {
    constexpr auto extensions =
        std::to_array<std::string_view>({".wav",  ".wave", ".ogg", ".oga", ".opus", ".flac", ".mp3",  ".aif", ".aiff",
                                         ".aifc", ".caf",  ".au",  ".m4a", ".aac",  ".wma",  ".weba", ".mka", ".ac3",
                                         ".amr",  ".wv",   ".spx", ".mid", ".midi", ".mod",  ".xm",   ".it",  ".s3m"});
    return std::ranges::count(extensions, path.extension()) > 0;
}

} // namespace sp::sound
