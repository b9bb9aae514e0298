#pragma once

#include "engine/sound/decoder.hpp"

#include <map>
#include <vector>

namespace sp::sound {

/// A short sound, decoded whole.
struct Samples {
    int rate = 0;
    std::vector<Frame> frames;
};

/// Opens sounds for playing. Short ones are played often, so they are decoded once and kept; long ones stream.
class Cache {
public:
    /// About two seconds, which take a few milliseconds to decode.
    static constexpr std::size_t longestKept = 100'000;
    /// Past this many bytes the cache starts afresh.
    static constexpr std::size_t budget = 32 * limits::mebibyte;

    /// Throws FileError.
    std::unique_ptr<Decoder> open(const files::File& file);

    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    /// Null for a sound that has proved too long.
    std::map<files::Version, std::shared_ptr<const Samples>> kept_;
    std::size_t bytes_ = 0;
};

} // namespace sp::sound
