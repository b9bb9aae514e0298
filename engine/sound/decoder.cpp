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
    using namespace std::string_view_literals;
    constexpr std::array extensions = {".wav"sv,  ".ogg"sv,  ".oga"sv, ".opus"sv, ".flac"sv, ".mp3"sv,
                                       ".aif"sv,  ".aiff"sv, ".m4a"sv, ".aac"sv,  ".wma"sv,  ".weba"sv,
                                       ".mka"sv,  ".ac3"sv,  ".amr"sv, ".wv"sv,   ".spx"sv,  ".mid"sv,
                                       ".midi"sv, ".mod"sv,  ".xm"sv,  ".it"sv,   ".s3m"sv};
    return std::ranges::count(extensions, path.extension()) > 0;
}

} // namespace sp::sound
