#pragma once

#include "engine/base/time.hpp"
#include "engine/files/file.hpp"
#include "engine/picture/image.hpp"

#include <functional>
#include <string_view>
#include <vector>

// Reads picture files. The format is told from the bytes, not from the name. Each function throws files::FileError
// for a file that is damaged or not supported, files::LimitError for one past a limit, and std::bad_alloc.
namespace sp::picture {

/// What can be known of a picture file without decoding it.
struct Header {
    /// As it is shown, so after any turn that its EXIF asks for.
    Extent size;
    /// How long each still of an animation lasts. Empty for a plain picture.
    std::vector<Time> delays{};
    /// Says what part of the file will not be shown, if any.
    std::string_view warning{};

    [[nodiscard]] Index stills() const { return delays.empty() ? 1 : nextIndex(delays); }
};

/// Is given each still of a file in turn, whole and with straight alpha.
using StillSink = std::function<void(const Image&)>;

Header readHeader(std::string_view bytes);
/// Reads only the start of the file where that is enough.
Header readHeader(const files::File& file);

/// Gives `sink` as many stills as the header says, each of the header's size.
void decode(std::string_view bytes, const StillSink& sink);

/// The first still.
Image readImage(const files::File& file);

} // namespace sp::picture
