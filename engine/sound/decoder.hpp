#pragma once

#include "engine/sound/cue.hpp"
#include "engine/sound/frame.hpp"

#include <cstddef>
#include <memory>
#include <span>

namespace sp::sound {

/// A sound, read piece by piece as stereo at its own rate. Once it is open nothing throws: a file that is damaged
/// further on just ends there.
class Decoder {
public:
    virtual ~Decoder() = default;

    /// Frames a second.
    [[nodiscard]] virtual int rate() const = 0;
    /// Its length by its header, which can be far out either way.
    [[nodiscard]] virtual std::int64_t statedFrames() const = 0;
    /// Returns how many frames it gave, which is 0 only at the end. Every sample is finite.
    virtual std::size_t read(std::span<Frame> frames) = 0;
    virtual void rewind() = 0;
};

/// Goes by what the file holds, whatever it is called. Throws FileError, which names a format that is not supported.
std::unique_ptr<Decoder> openDecoder(const files::File& file);

/// For the loader: checks that the file can be played, and keeps nothing of it. Throws as openDecoder does.
std::shared_ptr<const Sound> readSound(const files::File& file);

/// Whether a `res` with this file is a sound, supported or not.
bool hasSoundExtension(const files::Path& path);

} // namespace sp::sound
